// The demo's page. It draws what Python hands it as `shown`, and sends back what the user does.
// Users' text only ever goes into text nodes.

const OPENERS = { executes: "Done: ", asks: "", refuses: "I will not do that. ", stops: "Stopped. ", fails: "Not done. " };
const SIDES = { left: "left", right: "right", beside: "right", on: "above", behind: "above", front: "below", under: "below" };
const GONE = "No answer comes. If the kernel has restarted, choose Run > Run All Cells.";
const FRAME = `
  <div class="room" role="group" aria-label="The kitchen"></div>
  <div class="side">
    <div class="talk" role="log" aria-label="The conversation" tabindex="0"></div>
    <div class="options" role="group" aria-label="Answers"></div>
    <div class="say">
      <input aria-label="Your command or answer" placeholder="Tell the robot what to do" autocomplete="off">
      <button class="main">Send</button>
    </div>
    <div class="row">
      <button class="speak">Speak</button>
      <button class="pick">Send a recording</button><input type="file" accept="audio/*" hidden>
      <span class="notice" role="status"></span>
    </div>
  </div>
  <div class="add row">
    <input aria-label="A thing to add" placeholder="Another thing, such as green mug" maxlength="100" autocomplete="off">
    <button>Add it</button>
    <button type="button" class="tidy" aria-pressed="false">Remove things</button>
    <button type="button" class="reset">Start again</button>
  </div>
  <label class="row versus"><input type="checkbox"> Compare with the thesis's system</label>
  <div class="compared wide" hidden></div>
  <div class="risk wide">
    <label><span class="stated"></span><input type="range" min="0" aria-label="Wrong steps that you accept"></label>
    <div class="dots" aria-hidden="true"></div>
    <span class="cost"></span>
    <span class="borderline"></span>
  </div>
  <div class="examples wide row" role="group" aria-label="Examples"></div>`;

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function button(className, onClick, ...children) {
  const element = make("button", className, ...children);
  element.addEventListener("click", onClick);
  return element;
}

function drawRoom(room, shown, click, removing) {
  const things = () => [...room.querySelectorAll("[data-name]")];
  const before = new Map(things().map((each) => [each.dataset.name, each.getBoundingClientRect()]));
  const focused = room.contains(document.activeElement) && document.activeElement.dataset.name;

  function handle(thing, className, picture) {
    const states = [...thing.states, thing.done && `${thing.done} ✓`].filter(Boolean).join(", ");
    const lit = shown.lit.includes(thing.name);
    const hint = removing && thing.at ? "remove" : lit && Object.hasOwn(shown.answers, thing.name) ? "this one?" : "";
    const parts = [picture, make("span", "name", thing.name), states && make("span", "state", states)];
    const element = button(className, () => click(thing), ...parts, hint && make("span", "hint", hint));
    element.classList.toggle("lit", lit);
    element.dataset.name = thing.name;
    element.dataset.states = thing.states.join(" ");
    return element;
  }
  function drawn(thing) {
    const inner = contents(thing.name);
    return around(thing.name, make("div", inner.length ? "holder" : "", handle(thing, "thing", icon(thing)), ...inner));
  }
  const contents = (name) => shown.things.filter((thing) => thing.at === name && !thing.by).map(drawn);
  // A thing in the middle, and on each side of it what was put there.
  function around(name, element) {
    const neighbours = Map.groupBy(shown.things.filter((thing) => thing.by?.[1] === name), (thing) => SIDES[thing.by[0]]);
    const sides = [...neighbours].map(([side, things]) => make("div", `by ${side}`, ...things.map(drawn)));
    return make("div", "around", element, ...sides);
  }
  function place(name, label, states = []) {
    const element = make("div", `place ${name}`, make("div", "things", ...contents(name)), label);
    element.dataset.states = states.join(" ");
    const spot = around(name, element);
    spot.style.gridArea = name;
    return spot;
  }
  const fixtures = shown.things.filter((thing) => !thing.at);
  const people = ["robot", "you"].map((name) => place(name, make("div", "person", icon({ name, key: name }), name)));
  room.replaceChildren(...fixtures.map((each) => place(each.name, handle(each, "label"), each.states)), ...people);

  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const element of things()) {
    const from = before.get(element.dataset.name);
    const to = element.getBoundingClientRect();
    if (element.dataset.name === focused) element.focus({ preventScroll: true });
    if (still) continue;
    const moved = from && Math.hypot(from.x - to.x, from.y - to.y) > 2;
    const timing = { duration: 900, easing: "ease-in-out" };
    if (moved) element.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, timing);
    if (shown.touched.includes(element.dataset.name)) element.animate({ scale: [1, 1.35, 1] }, timing);
  }
}

function drawTalk(talk, turns) {
  const piece = ({ text, note }) => (note ? make("span", "doubt", make("mark", "", text), make("small", "", note)) : text);
  talk.replaceChildren(...turns.flatMap((turn) => [
    make("p", "said", turn.spoken && make("small", "", turn.pieces.some((p) => p.text) ? "heard: " : "(a recording)"), ...turn.pieces.map(piece)),
    make("p", `reply ${turn.kind}`, OPENERS[turn.kind] + turn.text),
  ]));
  talk.scrollTop = talk.scrollHeight;
}

function drawComparison(box, compared) {
  if (!compared) return box.replaceChildren(make("p", "about", "Give a command to compare the two."));
  const card = (title, reply) => make("div", `card ${reply?.kind ?? "refuses"}`, make("b", "", title),
    make("p", "", reply ? `${reply.kind[0].toUpperCase()}${reply.kind.slice(1)}: ${reply.text}` : "It cannot read that."));
  box.replaceChildren(make("p", "about", `“${compared.command}”`),
    card("The thesis's system: the same T5, no eyes and no checks", compared.thesis), card("Ours", compared.ours));
}

function drawRisk(box, { promise, risks, certified, borderline }) {
  box.hidden = !promise;
  if (!promise) return;
  const stated = `${+(100 * promise.risk).toFixed(2)}%`;
  const asked = Math.round(100 * promise.ask_rate);
  const slider = box.querySelector("input");
  slider.max = risks.length - 1;
  slider.value = risks.indexOf(promise.risk);
  slider.setAttribute("aria-valuetext", stated);
  box.querySelector(".stated").textContent = `I accept up to ${stated} wrong steps`;
  box.querySelector(".dots").replaceChildren(...Array.from({ length: 100 }, (_, at) => make("i", at < asked ? "asked" : "")));
  box.querySelector(".cost").textContent = `That costs about ${asked} questions in 100 commands that are new to the robot.`
    + (promise.warning ? " It cannot reach so low a risk." : "")
    + (certified ? " The risk is certified for your last command." : " No risk is certified for your last command.");
  const [command, reply] = borderline ?? [];
  box.querySelector(".borderline").textContent = command ? `“${command}” is then ${reply.kind === "executes" ? "executed" : "asked about"}.` : "";
}

// The button starts a recording, and ends it. `hear` gets the result. Returns a function that discards it instead.
function useMicrophone(speak, seconds, hear, tell) {
  let recorder = null;
  let wanted = false;
  speak.addEventListener("click", async () => {
    if (recorder) return recorder.stop?.();
    recorder = {}; // so that a second click, while the browser asks for leave, starts nothing
    try {
      // The browser's filters for calls swallow the first word, which may be a "don't".
      const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
      const stream = await navigator.mediaDevices.getUserMedia({ audio });
      const chunks = [];
      recorder = new MediaRecorder(stream);
      const timer = setTimeout(() => recorder.stop(), 1000 * (seconds - 1));
      recorder.ondataavailable = (event) => chunks.push(event.data);
      recorder.onstop = () => {
        clearTimeout(timer);
        stream.getTracks().forEach((track) => track.stop());
        recorder = null;
        speak.textContent = "Speak";
        if (wanted) hear(new Blob(chunks));
      };
      wanted = true;
      recorder.start();
      speak.textContent = "● Stop and send";
    } catch {
      recorder = null;
      tell("There is no microphone, or the browser may not use it. Send a recording instead.");
    }
  });
  return () => {
    wanted = false;
    recorder?.stop?.();
  };
}

function render({ model, el }) {
  const root = make("div", "kqe-demo");
  root.innerHTML = FRAME;
  // Or JupyterLab would take the keys for its own, and "dd" would delete the cell. It looks at the focused element.
  root.addEventListener("focusin", (event) => (event.target.dataset.lmSuppressShortcuts = "true"));
  el.append(make("div", "kqe-frame", root));
  const one = (selector) => root.querySelector(selector);
  const [text, added, file] = [one(".say input"), one(".add input"), one("[type=file]")];
  const shown = () => model.get("shown");
  const tell = (notice) => (one(".notice").textContent = notice);
  const removing = () => one(".tidy").getAttribute("aria-pressed") === "true";
  let waiting;

  function send(message, buffers) {
    discardRecording();
    root.setAttribute("aria-busy", "true");
    tell(message.do === "hear" ? "Listening… The first recording takes longest." : "Thinking…");
    clearTimeout(waiting);
    waiting = setTimeout(() => tell(GONE), 4000);
    // Only the page knows which thing is on the left. A thing on its way counts as there.
    const things = [...root.querySelectorAll(".thing")];
    things.forEach((each) => each.getAnimations().forEach((motion) => motion.cancel()));
    const middle = ({ x, width }) => x + width / 2;
    const drawn = Object.fromEntries(things.map((each) => [each.dataset.name, middle(each.getBoundingClientRect())]));
    model.send({ ...message, drawn }, undefined, buffers);
  }
  async function hear(blob) {
    const { megabytes } = shown().limits;
    if (blob.size > megabytes * 1e6) tell(`That recording is larger than ${megabytes} MB; send a shorter one.`);
    else send({ do: "hear" }, [await blob.arrayBuffer()]);
  }
  // A second click before the reply must not answer the next question, which the user has not seen.
  const answer = (said) => root.getAttribute("aria-busy") !== "true" && send({ do: "say", text: said });
  function click(thing) {
    if (removing()) return send({ do: "remove", text: thing.name });
    if (Object.hasOwn(shown().answers, thing.name) && (!text.value || shown().lit.includes(thing.name))) {
      text.value = "";
      return answer(shown().answers[thing.name]);
    }
    // The click says what "that mug" or "this one" is. Without such words, the name is added.
    const pointing = [...text.value.matchAll(/\b(?:that|this)(?:\s*$| (\w+))/gi)]
      .find(([, noun]) => !noun || ["one", ...thing.name.split(" ")].includes(noun.toLowerCase()));
    const [start, end] = pointing ? [pointing.index, pointing.index + pointing[0].length] : [Infinity, Infinity];
    text.value = `${text.value.slice(0, start).trim()} the ${thing.name}${text.value.slice(end)}`.trim();
    text.focus();
  }
  function draw() {
    const hadFocus = root.contains(document.activeElement);
    root.setAttribute("aria-busy", "false");
    drawRoom(one(".room"), shown(), click, removing());
    one(".options").replaceChildren(...shown().options.map((option) => button("", () => answer(option), option)));
    drawTalk(one(".talk"), shown().turns);
    drawComparison(one(".compared"), shown().compared);
    drawRisk(one(".risk"), shown());
    const anyThing = Object.keys(shown().answers).some((name) => !shown().lit.includes(name));
    tell(shown().notice || (anyThing ? "A click on a thing answers, too." : "")
      || (shown().blind ? "This run has no notebook 15, so the robot does not see the kitchen." : ""));
    // Never on to "yes", where a second Enter would agree to a question that nobody has read.
    if (hadFocus && !root.contains(document.activeElement)) (removing() ? one(".tidy") : text).focus();
  }

  for (const [input, what] of [[text, "say"], [added, "add"]]) {
    const submit = () => {
      if (input.value.trim()) send({ do: what, text: input.value });
      input.value = "";
    };
    // Not a form, since JupyterLab keeps Enter from submitting one.
    input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submit());
    input.nextElementSibling.addEventListener("click", submit);
  }
  root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
  one(".pick").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    if (file.files.length) await hear(file.files[0]);
    file.value = "";
  });
  one(".tidy").addEventListener("click", () => {
    one(".tidy").setAttribute("aria-pressed", !removing());
    one(".tidy").textContent = removing() ? "Stop removing" : "Remove things";
    drawRoom(one(".room"), { ...shown(), touched: [] }, click, removing());
  });
  one(".reset").addEventListener("click", () => send({ do: "reset" }));
  one(".versus input").addEventListener("change", (event) => (one(".compared").hidden = !event.target.checked));
  one(".risk input").addEventListener("change", (event) => send({ do: "risk", at: +event.target.value }));
  one(".examples").append("Try:", ...shown().examples.map((each) => button("", () => send({ do: "example", text: each }), each)));
  const discardRecording = useMicrophone(one(".speak"), shown().limits.seconds, hear, tell);
  model.on("change:shown", draw);
  model.on("msg:custom", () => clearTimeout(waiting));
  draw();
  // The kitchen is the notebook's last output, far below the view.
  setTimeout(() => root.scrollIntoView({ block: "center" }), 500);
  return discardRecording;
}

export default { render };
