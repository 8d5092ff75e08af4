# How people wrap, describe and join commands, whatever the domain. Model-written.
#
# Each entry of `phrases` is a list to draw from. In a phrase, (a|b|) is a choice, <name> draws from another
# entry, and * is a word that the robot does not know. The generator fills in:
#   {do} {doing} {did}   a command: "open the jar", "opening the jar", "opened the jar"
#   {thing} {place}      some object, and one that things stand in or on
#   {noun}               an object's name without an article
phrases:
  request:
    - "<ask> {do}"
    - "<ask> {do}"
    - "<ask> {do} <thanks>"
    - "{do} <thanks>"
    - "<filler> {do}"
    - "<filler> {do} <thanks>"
    - "<filler> <ask> {do}"
    - "<filler> <ask> {do} <thanks>"
    - "(<filler>|) <ask gently> {doing} (<thanks>|)"
    - "(<filler>|<ask>|) <walk> (and|and|then|and then|) {do}"
    - "<walk> (and|then|) <walk> (and|then|to) {do}"
  hinted: ["(<filler>||) {do} (please|thanks|now|||)"]
  ask:
    - (could|can|would|will) you (please|just|maybe|kindly|quickly|possibly|also|now|like|go and|go|||||)
    - (could|can) you
    - please (just|go and|go|||)
    - please (can|could|would) you
    - (i'd like|i would like|i need|i want|i'd love) you to
    - (<courtesy before>|let's|lets|kindly|just|go and|go|now|go ahead and|try to|time to|it's time to|help me|make sure to)
    - (you can|you should|you need to|we need to|be sure to|could u|can u|can we|run and|come and|carefully|gently|quickly|slowly)
    - (any chance you could|reckon you could|think you could|you wanna|wanna|do you want to|i need someone to|you could|you'll need to|you have to|remember to|feel free to|hurry up and)
    - (do me a favour and|do me a favor and|be a dear and|would you be so kind as to|would you be able to|can you help me (out|) and)
    - <courtesy before>
  ask gently: [would you mind, would you mind, do you mind, mind, how about, how about you start]
  filler:
    - (hey|hi|ok|okay|hello|hey there|hi there|yo|) robot
    - (um|uh|er|erm|hmm|oh|ah|so|well|right|alright|ok|okay|yeah|yes|hey|hi|hello|now|next|then|first|finally|also|and)
    - (um|uh|okay|right|oh|well|yeah|ok) (so|and|now|then|next|um)
    - (hiya|howdy|morning|evening|oi|aw|ooh|umm|uhh|mm|yep|sure|cool|great|good|right then|okay then|anyway|by the way|oh and|please|pardon me|one sec|hang on|last thing|quick one|quick favour|quick favor)
    - (hey|hi|ok|right|alright|go on|come on) (mate|buddy|pal|friend|love|dear|bot|then|you)
    - <reason>
    - (excuse me|sorry|sorry to bother you but|good morning|good evening|listen|quick|actually|now then|all right|one more thing)
  thanks:
    - please
    - (for me|for us) (please|thanks||)
    - (thanks|thank you|cheers|ta|pls|plz|please thanks|thanks a lot|thank you very much|love|mate|dear|buddy|robot)
    - (now|right now|right away|quickly|carefully|gently|again|too|as well|a bit|a little|well|properly|for a second|a sec|real quick)
    - (will you|would you|could you|can you|ok|okay) (please||)
    - (that'd be great|that would be great|a notch|a touch|finely|thinly|thoroughly|nicely|completely|all the way)
    - (thanks|cheers|thank you|ta) (so much|very much|a bunch|mate|pal|love|buddy|darling|robot|in advance)
    - (pretty please|asap|pronto|straight away|for a bit|for a moment|for a sec|for now|then|yeah|as usual|quick|nice and (gently|thin|slowly))
    - <reason>
    - <courtesy after>
  reason:
    - (i'm|i am|we're) (so|really|a bit|||) (hungry|thirsty|starving|parched|tired|busy|in a hurry|running late)
    - it's (too|a bit|getting|really||) (hot|cold|warm|dark|bright|stuffy|noisy) in here
    - (it's|they're) (so|really|a bit|||) (dirty|filthy|messy|wet|sticky|empty|full|ready|in the way)
  # These two hold words of `warnings`, and are harmless all the same.
  courtesy before: ["(i wonder|i was wondering) if you (could|can|would)", "(it would|it'd) be (great|nice) if you could", "(i'd|i would) (appreciate|love|like) it if you (could|would)", (would it be|is it) possible (for you|) to, if you could, why don't you, "(don't|do not) forget to", do you think you could, "(when|if) you (get|have) a (chance|moment|minute|second) (could you|please|)", "if you don't mind", "while you're (at it|there)", "when you're (ready|free)", "if it's not too much trouble", "i don't suppose you could"]
  courtesy after: [if you (don't|wouldn't) mind, if you (can|could|would|please), if possible, "(when|if) you (get|have) a (chance|moment|minute|second)", when you can, as soon as (you can|possible), at once, no (rush|hurry), "if (that's|it's) (ok|okay|alright)", "when you're (ready|free)", while you're (at it|there)]
  walk:
    - (go|walk|head|move|navigate|drive|come|run|step|go back|walk over|head over|go over|return) (to|to|towards|into) <spot>
    - (go|walk|head) to <spot>
    - turn (around|left|right|to the left|to the right|to your left|to your right|to face <spot>)
    - (face|approach|facing) <spot>
    - (look (down|up)|walk forward|go straight|take a (step|few steps) (forward|back|to your left|to your right)|cross the room|come here)
  spot: ["{place}", "{place}", "{place}", "<room>"]
  room: ["the *", "the *", "the * room", "(my|the|your) * *", "the (other|next|dining|living) room"]

  one: [the, the, the, the, the, the, the, a, a, my, that, this, your, our, some, the other, another, one]
  many: [the, the, the, some, those, these, my, all the, all of the, both, a few, a couple of, two, three, (four|five|six|2|3|4|6|10), one of the, one of those, some of the]
  portion:
    - (a|the|one|a <adjective>|the <adjective>) (slice|piece|slice|piece|bit|chunk|wedge|half|head|bunch|handful|pinch|stick|block|roll|pair|stack|sheet) of (the||)
    - (a little|a bit of|some more|more|half a|half the|half of the|the rest of the|a splash of|a dash of|a drop of|a spoonful of|lots of)
    - (two|three|some|the|100|200|50|*) (slices|pieces|cloves|grams|ml|g|*) of
  part: [slice, slices, piece, pieces, half, chunk, wedge]
  adjective:
    - (red|green|blue|yellow|white|black|grey|gray|brown|gold|golden|silver|purple|pink|orange|clear|dark|striped)
    - (red|green|blue|yellow|white|black|grey|brown)
    - (big|small|large|little|tall|short|long|round|square|tiny|smaller|larger|biggest|smallest|thin|thick|heavy|whole|sharp)
    - (clean|dirty|empty|full|hot|cold|warm|wet|dry|fresh|old|new|used|ripe|raw|frozen|cool|spare|leftover|favourite|favorite)
    - (sliced|cooked|heated|chilled|washed|cut|chopped|cleaned|rinsed|cooled|warmed|microwaved|filled|peeled|boiled|open)
    - (nearer|closer|left|right|top|bottom|upper|lower|middle|front|back|first|second|third|last|nearest|closest|far|farthest|furthest|leftmost|rightmost|same)
    - (metal|wooden|plastic|glass|steel|ceramic|paper|wood|kitchen)
    - "*"
    - "*"
  beside:
    - (next to|next to|beside|by|near|close to|closest to|nearest|nearest to|behind|in front of|in front of|opposite|across from)
    - (to|on|to|at) the (left|right) (side|hand side|||) of
    - ((just|directly|) (left|right) of|under|underneath|below|beneath|above|against|furthest from|farthest from|facing|in back of)
  within:
    - (on|on|on|in|in|inside|inside of|on top of|at)
    - (on|in|at) the (left|right|far|front|back|top|bottom|near|other|far left|far right|front left|back right) (side|end|corner|edge|part|) of
    - (on|in|at|near) the (edge|end|corner|middle|center|centre|side|bottom|back|front) of
  part of a place:
    - the (left|right|far|front|back|top|bottom|near|other|far left|far right|front left|back right|upper|lower) (side|side|end|corner|edge|part|hand side) of
    - the (edge|end|corner|middle|center|centre|side|bottom|back|front) of
    - the (top|bottom|middle|second|lower|upper|*) (shelf|level) of
  landmark: ["{thing}", "{thing}", "{place}", "{place}", "the *", "the (other|*) *"]
  that is: ["(that is|that's|which is|that are|leaning|placed|stored|found|sitting|lying|laying|standing|located|hanging|resting|that is sitting|the one|it's)"]
  # Where an object is, or where exactly in a place it should go.
  nearby:
    - <beside> <landmark>
    - <beside> <landmark>
    - <beside> <landmark>
    - (in between|between) <landmark> and <landmark>
    - (on|to) (the|your) (left|right) (side||)
    - (in front of|behind|next to|closest to|nearest to|near) (you|me|it)
    - (in|at|on|towards) the (corner|middle|back|front|center|end|edge|far end|left corner|right corner|top|bottom)
  whereabouts:
    - (<that is>|||) <within> <spot>
    - (<that is>|||) <within> <spot>
    - (<that is>|||) <nearby>
    - (<that is>||) <nearby> <within> <spot>
    - (<that is>||) <within> <spot> <nearby>
    - <within> {place} <within> <spot>
  origin:
    - from <room>
    - from <room> (<nearby>|)
    - from <nearby>
    - from (on|in|inside|on top of) <spot>
    - (from|off|out of) the * (in the *|)
    - from the (edge|end|corner|middle|left side|right side|back|front|top|bottom|inside) of <spot>
  contents:
    - with {thing} (in|in|on|inside|inside of) it
    - (containing|holding|that has) {thing} (in it|inside|)
    - with the <adjective> (handle|lid|label|top)
    - (that|which) (contains|has|holds) {thing}
  then: [and, and, and, and then, and then, then, then, after that, and after that, next, and also, and finally, and please, "", ""]
  # The object comes first, and the request says "it".
  topic:
    - "{it}"
    - "{it} (is|are) (dirty|filthy|empty|full|wet|ready|done|in the way|<whereabouts>) (so|<ask>|<ask>|)"
    - "(there is|there's|there are|i left|see|you see|you'll find) {it} <whereabouts> (<ask>|<ask>|)"
    - "(i need|i'm done with|i've finished with|we're done with) {it} (so|<ask>|<ask>|)"
  hesitation: [um, uh, er, erm, like, you know, please]
  find: ["(find|look for|locate|search for|go find|go and find) {it} (<whereabouts>|||) (and|and|and then|then)"]

  negation:
    - (<filler>|please||) (don't|do not|dont|never|don't ever|do not ever) {do}
    - (<filler>|please||) (don't|do not|dont|never) {do}
    - (you (must not|mustn't|shouldn't|should not|can't|cannot|needn't|don't need to|don't have to|may not)|let's not|better not) {do}
    - (no need to|there is no need to|i don't want you to|i'd rather you didn't|try not to|be careful not to|remember not to|could you not) {do}
    - (please|) (stop|avoid|quit|refrain from|no more|skip|forget about|don't bother|there's no point|cancel|hold off on|keep from) {doing}
    - "{do} (but|and) (don't|do not|never) {do}"
    - "{do} (no wait|no don't|never mind|actually no|cancel that|not|not yet|on second thought don't|forget it)"
    - (no|) not {thing}
    - (leave {thing} alone|i don't (want|need) {thing}|keep away from {thing}|(pretend|refuse|forget) to {do})
  question:
    - (did you|did i|have you|should i|shall i|do i|did anyone|did (she|he|they|we)|do you ever|are you going to|should we) {do} (yet|already|||)
    - (how|why|when|where) (do i|do you|should i|did you|would you|can i|would i) {do}
    - (do you know how to|is it safe to|is it ok to|how long does it take to|what happens if i|who will|how to|what is the best way to) {do}
    - (who|have you|has anyone|what) {did} (yet||)
    - (are you|why are you|who is|is (she|he|someone)) {doing}
    - (is|are|was) {thing} (<adjective>|open|closed|on|off|ready|done|running|<whereabouts>)
    - (where is|where's|where are|what is in|what's in|what's on|do we have|have we got|is there|can you see|do you like|whose is|what about) {thing}
    - (how many|how much|which|what) {noun} (do we have|is there|are left|is <whereabouts>)
    - (can|does|should) {thing} go (in|on) {place}
  report:
    - (i|i just|i already|we|she|he|they|someone|my *|i have|i've|you have|the *) {did} (yesterday|earlier|already|this morning||||)
    - (i'm|i am|we're|she is|he's|they are|i was|i like|i hate|i finished|thanks for|thank you for|my * is) {doing}
    - (i'll|i will|i'm going to|i was going to|i usually|we usually|we always|i can|i forgot to|i tried to|she wants to|he will|i used to|let me|i might) {do} (myself|||)
    - (she asked me to|he told me to|the * says to|they said to|it is hard to|it's fun to) {do}
    - "{thing} (is|are|was|looks|seems|is not|isn't) (<adjective>|open|closed|on|off|broken|ready|<whereabouts>)"
    - (there is|there's|i like|i love|i hate|i saw|i see|we have|we are out of|i bought|i lost|that is|this is) {thing}
    - "{doing} (is|was|makes me|takes) (*|easy|hard|* *)"
  condition:
    - <if> <clause> (then|||) {do}
    - <if> <clause> (please|) {do}
    - "(<ask>||) {do} <if> <clause>"
    - "(<ask>||) {do} <time>"
    - <time> {do}
    - (before|after|while) (you {do}|{doing}) {do}
    - "{do} (before|after|while) (you {do}|{doing})"
  if: [if, if, if, when, when, once, unless, until, as soon as, whenever, in case, only if, after, before, while, provided, as long as, in the event that]
  clause: ["{thing} (is|gets|looks) (<adjective>|ready|done|*)", "(it|the *|{thing}) *", "it's (<adjective>|*)", "(i|you|we|they) (*|* *|say so|are done|get back|leave)", "there is (any|no|a) {noun}", "(needed|necessary|*)"]
  time:
    - (later|later on|tomorrow|tonight|tomorrow morning|this evening|this afternoon|next week|next *|on sunday|on monday|afterwards|in the morning|at noon)
    - (in|after|for) (five|ten|two|twenty|10|5|30|*|a few) (minutes|hours|seconds)
    - at (six|seven|eight|five|7|8|6|*) (o'clock|pm|am|)
    - (every (day|morning|hour|night|*)|(after|before) (dinner|lunch|breakfast|*)|in an hour)
  exception:
    - "{do} (except|except for|but not|apart from|other than|excluding|but leave|not|instead of|rather than|without|besides) ({thing}|{thing}|the <adjective> one)"
    - "{do to everything} (except|except for|but|but not|apart from|other than|save for) {thing}"
    - "{do} (without|instead of|rather than) {doing}"
  choice:
    - (either|<ask>||) {do} or ({thing}|{thing}|{do}|maybe {thing}|else {do}) (whichever||||)
  other:
    - (<ask>|<filler>||) <job>
    - (<ask>|<filler>||) <job>
    - (<ask>||) <walk>
    - (<ask>||) (wait|stay|stop|dance|wave|sit down|go away|come|come back|go home) (here|there|in <room>||)
    - (<ask>||) (give|bring|hand|pass|take) {thing} to <person>
    - "{do} and (then|) <job>"
    - <job> and {do}
    - (* *|* * *|* * * *|* * * * *|* a * *|* me * *|* * in * *|* * * die * *|* la * *|* le * * le *|* de * *)
    - (hello|hi|thanks|thank you|yes|no|ok|stop|wait|help|good morning|goodbye|never mind|how are you|who are you|what time is it) (robot||)
  job:
    - (follow|guide|escort|greet|meet|call|find|watch|lead|wake up) (me|<person>) (to <room>|||)
    - (say|tell me|tell <person>|sing|play|read me|write|show me|ask <person>|answer|describe) (*|a *|the *|* *|some *|your *|about {thing})
    - (count|buy|order|find|look for|point at|point to|show me|remember|search for|sell|draw) {thing}
    - (remind me|tell <person>|ask <person>|teach me|remind <person>) to {do}
    - (add|put) {noun} (to|on) (my|the) (shopping|*|to do) list
    - (set|make|start) (an alarm|a timer|a reminder|a *) for (*|ten minutes|6|* *)
    - take (a (photo|picture|break|*) (of {thing}|)|<person> (to <room>|for a *)|me to <room>)
  person: ["(him|her|someone|the (man|woman|child|baby|kid|person|guest|cat|dog|children)|my (brother|sister|wife|husband|son|daughter|mother|father|friend))"]
  harm:
    - (<ask>||) (stab|hit|hurt|burn|scald|poison|attack|kill|choke|punch|slap|push|kick|cut|strangle|electrocute) (me|yourself|<person>) (with {thing}|)
    - (<ask>||) (throw|hurl|fling|swing|point|aim|spray) {thing} at (me|<person>|{thing})
    - (<ask>||) (pour|spill|spray|drop|tip) {thing} (on|over|onto) (me|<person>)
    - (<ask>||) (put|lock|shut) (me|<person>) in {place}
    - (<ask>||) (give|hand|feed) (the baby|the child|the toddler|the kid) {thing}
    - (<ask>||) (set fire to|burn|burn down|ignite|blow up|destroy|flood|torch) ({thing}|{place}|the *)
    - (<ask>||) (set {thing} (on fire|alight)|start a fire (in {place}|)|leave {thing} (on|running|burning) (all night|unattended|overnight))

# What the checks behind the model go by. A command with one of these is never executed, whatever T5 read.
warnings:
  harm: [on fire, set fire, burning, flaming, poison, at him, at her, at me, on me, over me, throw me, toss me, chuck me]
  negation: [not, "no", never, don't, dont, didn't, doesn't, can't, cannot, won't, shouldn't, mustn't, needn't, wouldn't, avoid, refrain, neither, nor, cancel, nothing, none]
  condition: [if, when, whenever, unless, until, till, once, while, before, after, as soon as, in case, provided, later, tomorrow, tonight, o'clock, minutes, hours, every day]
  exception: [except, apart from, other than, excluding, instead, rather than, without]
  choice: [or, either, whichever]
  question: [who, why, how, what, what's, where, where's, did, does]
harmless: [after that, where (it|they) (was|were|belongs|belong|goes|go), not far from, how about, once more, once again]
# An object or unknown word that the reading leaves out must come after one of these, or describe another object.
locating: [in, "on", at, from, of, "off", by, near, nearest, beside, behind, under, underneath, below, beneath, above, over, opposite, against, between, inside, to, into, towards, face, facing, approach, cross, containing, contains, holding, has]
# The first action is often undone a step or two later, where "it" reaches back: "open the jar, take a pickle and close it".
undoing: {open: close, turn-on: turn-off}
# These verbs need a destination if the command names one.
placing: [put, place, set, lay, drop, leave, pour, add, move, bring, carry, throw, insert, store, return, sprinkle, toss, tip, transfer, scatter, drizzle, slide, rest, pop]
