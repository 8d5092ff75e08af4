# The phrases that the example lines draw from, whatever the domain. Model-written.
# lines/orders.txt explains the notation. Here, {name} and {names} are the name of the object that a phrase is about.

ask:
  - (could|can|would|will) you (please|just|maybe|kindly|quickly|possibly|also|now|like|go and|go|||||)
  - (could|can) you
  - please (just|go and|go|||)
  - please (can|could|would) you
  - (i'd like|i would like|i need|i want|i'd love) you to
  - (<courtesy before>|let's|lets|kindly|just|go and|go|now|go ahead and|try to|time to|it's time to|help me|make sure to)
  - (you can|you should|you need to|we need to|be sure to|could u|can u|can we|run and|come and|carefully|quickly)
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
  - (now|right now|right away|quickly|carefully|again|too|as well|a bit|a little|for a second|a sec|real quick)
  - (will you|would you|could you|can you|ok|okay) (please||)
  - (that'd be great|that would be great|a notch|a touch)
  - (thanks|cheers|thank you|ta) (so much|very much|a bunch|mate|pal|love|buddy|darling|robot|in advance)
  - (pretty please|asap|pronto|straight away|for a bit|for a moment|for a sec|for now|then|yeah|as usual|quick)
  - <reason>
  - <courtesy after>
reason:
  - (i'm|i am|we're) (so|really|a bit|||) (hungry|thirsty|starving|parched|tired|busy|in a hurry|running late)
  - it's (too|a bit|getting|really||) (hot|cold|warm|dark|bright|stuffy|noisy) in here
  - (it's|they're) (so|really|a bit|||) (dirty|filthy|messy|wet|sticky|empty|full|ready|in the way)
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

adjective:
  - (red|green|blue|yellow|white|black|grey|gray|brown|gold|golden|silver|purple|pink|orange|clear|dark|striped)
  - (red|green|blue|yellow|white|black|grey|brown)
  - (big|small|large|little|tall|short|long|round|square|tiny|smaller|larger|biggest|smallest|thin|thick|heavy|whole|sharp)
  - (clean|dirty|empty|full|hot|cold|warm|wet|dry|fresh|old|new|used|ripe|raw|frozen|cool|spare|leftover|favourite|favorite)
  - (sliced|cooked|heated|chilled|washed|cut|chopped|cleaned|rinsed|cooled|warmed|microwaved|filled|peeled|boiled|open)
  - (prepared|remaining|medium|melted|softened|beaten|shredded|grated|ground|dried|minced|diced|crushed|toasted|boiling|greased|shallow|deep|separate|mixed|baking|non stick)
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

negation:
  - (<filler>|please||) (don't|do not|dont|never|don't ever|do not ever) {do}
  - (<filler>|please||) (don't|do not|dont|never) {do}
  - (you (must not|mustn't|shouldn't|should not|can't|cannot|needn't|don't need to|don't have to|may not)|let's not|better not) {do}
  - (no need to|there is no need to|i don't want you to|i'd rather you didn't|try not to|be careful not to|remember not to|could you not) {do}
  - (please|) (avoid|refrain from|skip|forget about|don't bother|there's no point|cancel|hold off on|keep from) {doing}
  - "{do} (but|and) (don't|do not|never) {do}"
  - "{do} (no wait|no don't|never mind|actually no|cancel that|not|not yet|on second thought don't|forget it)"
  - (no|) not {thing}
  - (no|no more|never|without) {noun}
  - (don't|do not|never) (do that|do it|stop|wait|repeat that|do the same) (again|with {thing}|||)
  - (leave {thing} alone|i don't (want|need) {thing}|keep away from {thing}|(pretend|refuse|forget) to {do})
question:
  - (did you|did i|have you|should i|shall i|do i|did anyone|did (she|he|they|we)|do you ever|are you going to|should we) {do} (yet|already|||)
  - (how|why|when|where) (do i|do you|should i|did you|would you|can i|would i) {do}
  - (do you know how to|is it safe to|is it ok to|how long does it take to|what happens if i|who will|how to|what is the best way to) {do}
  - (who|have you|has anyone|what) {did} (yet||)
  - (are you|why are you|who is|is (she|he|someone)) {doing}
  - (is|are|was) {thing} (<adjective>|open|closed|on|off|ready|done|running|<whereabouts>)
  - (where is|where's|where are|what is in|what's in|what's on|do we have|have we got|is there|can you see|do you like|whose is) {thing}
  - (how many|how much|which|what) {noun} (do we have|is there|are left|is <whereabouts>)
  - (can|does|should) {thing} go (in|on) {place}
condition:
  - <if> <clause> (then|||) {do}
  - <if> <clause> (please|) {do}
  - "(<ask>||) {do} <if> <clause>"
  - "(<ask>||) {do} <time>"
  - <time> {do}
  - (while|when|if) (you {do}|i {do}) , {do}
  - "{do} (while (you {do}|{doing})|(before|after) (i|we) {do})"
  - "(<ask>||) {do} <time>"
  - "(<ask>||) {do} <time>"
  - wait (<number> minutes|an hour|until <clause>) (and|then|and then) {do}
if: [if, if, if, when, when, once, unless, as soon as, whenever, in case, only if, after, before, while, provided, as long as, in the event that]
clause: ["{thing} (is|gets|looks) (<adjective>|ready|done|*)", "(it|the *|{thing}) *", "it's (<adjective>|*)", "(i|you|we|they) (*|* *|say so|are done|get back|leave)", "there is (any|no|a) {noun}", "(needed|necessary|*)"]
time:
  - (later|later on|tomorrow|tonight|tomorrow morning|this evening|this afternoon|next week|next (month|time|*)|on (sunday|monday|tuesday|wednesday|thursday|friday|saturday|the weekend)|on my (signal|mark|command|*)|at (breakfast|lunch|dinner|midnight|half past <number>|* time)|afterwards|in the morning|at noon)
  - (in|in|after) (five|ten|two|twenty|10|5|30|*|a few) (minutes|hours|seconds)
  - at (six|seven|eight|five|7|8|6|*) (o'clock|pm|am|)
  - (every (day|morning|hour|night|*)|(after|before) (dinner|lunch|breakfast|*)|in (an|half an) hour|in a (minute|bit|while))
exception:
  - "{do} (but leave|without) {thing}"
  - "{do to everything} (except|except for|but|but not|apart from|other than|save for) {thing}"
  - "{do} (without|instead of|rather than) {doing}"
choice:
  - (either|<ask>||) {do} or ({do}|else {do}|(in|on) {place}) (whichever||||)
other:
  - (<ask>|<filler>||) <job>
  - (<ask>|<filler>||) <job>
  - (<ask>||) <walk>
  - (<ask>||) (dance|wave|sit down|go away|come|come back|go home) (here|there|in <room>||)
  - (<ask>||) (give|bring|hand|pass|take) {thing} to <person>
  - "{do} and (then|) <job>"
  - <job> and {do}
  - (* *|* * *|* * * *|* * * * *|* a * *|* me * *|* * in * *|* * * die * *|* la * *|* le * * le *|* de * *)
  - (help|goodbye|how are you|who are you|what time is it|yes|no|and|then|and then|also|next|now|the|so|but|to|it|please|what|why|sorry|i mean|actually|oops|not again) (robot|||)
  - (<filler>|can you|||) <drive> (<drive>|||)
  - (<filler>|can you|||) <drive>
  - (<filler>|can you|||) <drive>
job:
  - (follow|guide|escort|greet|meet|call|find|watch|lead|wake up) (me|<person>) (to <room>|||)
  - (say|tell me|tell <person>|sing|play|read me|write|show me|ask <person>|answer|describe) (*|a *|the *|* *|some *|your *|about {thing})
  - (count|buy|order|find|look for|point at|point to|show me|remember|search for|sell|draw) {thing}
  - (remind me|tell <person>|ask <person>|teach me|remind <person>) to {do}
  - (add|put) {noun} (to|on) (my|the) (shopping|*|to do) list
  - (set|make) (a reminder|a *) (for (*|6|* *)|to {do})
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


# Around a command
open: ["(<ask>|<ask>|<filler> ,|<filler> , <ask>|<and now>|<and now>|<we must>|<and now> <we must>|||||||)"]
close: ["(, <thanks>|<thanks>|for me|please|first|||||||||||)"]
and now: ["(ok ,|okay ,|alright ,|good ,|great ,|perfect ,|thanks ,|yes ,|hello ,|good job ,|||||) (now|now|and now|then|then|and|and then|next ,|just|first ,|today|finally ,|also|)"]
we must: ["(we need to|we need to|you need to|need to|we have to|you should|you will (then|also|) need to|we will|we can|let's|you can|we are going to|(the|your|our) (task|job|goal|next step) is to|i want to|i'd like to|can we|please)"]
then: [and, and, and, ", and", and then, ", and then", ", then", ", then", then, ", after that ,", ", next ,", and also, and finally, ",", ",", ","]
hesitation: [um, uh, er, erm, like, you know]
repair:
  - (no|no|no|no no|nope|sorry|oops|oh no|actually|no sorry|no wait|wait no|oh wait|my mistake|my bad|whoops|correction|scratch that|on second thought|sorry no|no actually|not that|wrong one|that's wrong|i changed my mind|not that one|or rather|or better) ,
  - (no ,|sorry ,|oops ,|wait ,|no wait ,|actually ,||||) (i mean|i mean|i meant|i meant|i meant to say|i said)
in place of:
  - <repair>
  - <repair>
  - (no ,|sorry ,|actually|actually ,|wait ,||) (make that|make that|make it|change that to|let's make it|let's say|rather|switch to|it should be|go with)
same:
  - (and|now|then|||||) (same|the same|same thing|the same thing|same again|likewise|ditto|same goes) (with|with|for|to)
  - (and|now|then||||) (do|do|repeat) (the same|the same thing|that|it|this|likewise|that again) (with|with|for|to)
  - (and|and|and|now|and now|then|and then|next|also|and also|plus|now for|next up|what about|how about|followed by|as well as)
once more: ["(and|now|||||) (do that again|do it again|again|again|once more|one more time|repeat that|repeat|same again|once again|do that once more|do it one more time|the same again|repeat the last step|another time|redo that)"]
answer: ["(i mean|i meant|sorry ,|um ,|oh ,|i said|just|it's|use|i want||||||||)"]

# An object
object:
  - "([<one>:article]|[<one>:article]|[<one>:article]|[the:article]|) [<qualities> {name}:name]"
  - "([<one>:article]|[the:article]|) [<qualities> {name}:name]"
  - "([the:article]|[a:article]|) [{name}:name]"
  - "([the:article]|[the:article]|) [{name}:name]"
  - "([the:article]|[the:article]|[the:article]|[<many>:article]|) [<qualities> ({names}|{name}|{name}):name]"
one: [the, the, the, the, the, the, the, a, a, my, that, this, your, some, the other, another]
many: [the, some, those, these, all the, all, all of the, both, both the, one of the, some of the]
qualities: ["(|||||{quality}|{quality}|{quality}|{quality} {quality})"]
food:
  - "[<measure>:amount] ([of:article]|[of:article]|[of the:article]|) [<qualities> {name}:name]"
  - "[<measure>:amount] [of:article] [{name}:name]"
  - "[((a|one|1|another) <piece>|<count> (slices|pieces|slice)):amount] [of:article] [(cooked||||) ({name}|{name}|{names}):name]"
  - "([the:article]|[the:article]|[<count>:amount]|[(a|one|1):amount]|) [(cooked||||) {name} (slice|slices|slices|pieces|piece|halves|mixture):name]"
  - "[the:article] [<qualities> (<piece>|slices|pieces) of {name}:name]"
counted: ["[<count>:amount] [<qualities> {names}:name]", "[(one|1):amount] [{name}:name]"]
item: ["[{name}:name]", "[{name}:name]", "[{name}:name]", "[({name}|{names}):name]", "[{name}:name]", "[({quality}|{quality}|*|* *|{noun}|{noun}) {name}:name]", "([<measure>:amount]||) [<qualities> {name}:name]"]
the: ["[(the|the|the|a):article] [<qualities> {name}:name]"]
it: ["[(it|it|it|it|it|them|that|this):pronoun]"]
them: ["[(them|them|them both|those|both):pronoun]"]
either: ["[the:article] [{noun} or (the|) {noun}:name]"]
full: ["[(the|the|a):article] [<qualities> {name}:name] [(of|full of|filled with|with) (water|{noun}):trait]"]
no word: [""]
earlier: ["<it>", "<it>", "<it>", "", ""]
pieces: ["[the:article] [(slice|slices|slices|pieces|cooked slice|cooked slices):pronoun]", "[(a|one|1|another):amount] [(slice|piece):pronoun]", "(|[the:article]) [<count>:amount] [(slices|pieces):pronoun]"]
inside: ["[(inside|inside|in|in there|there):pronoun]", "[(in|in|inside|inside of|into):chat] [it:pronoun]", "[inside:pronoun] [on the (top|bottom|lower|middle|second|) shelf:trait]", "[on the (top|bottom|lower|middle|) shelf (inside|):pronoun]"]
door: ["[the door:pronoun]", "[the door:pronoun]", "[(it|door|the doors):pronoun]", "<it>", "[the:article] [{name}:name] ([door:trait]|)"]
the one: ["[the:article] [({quality}|{quality}|other) one:name]"]
something:
  - "[(something|something|something|anything) (<taste>||):name] [<purpose>:trait]"
  - "[(something|anything) <taste> (and <taste>|||):name]"
  - "[(a|a|some|any):article] [(<taste>|*||) *:name] ([<purpose>:trait]|)"
any: ["[(a|a|a|some|any):article] [(<taste>||) {name}:name] ([<purpose>:trait]|[<purpose>:trait]|)"]
but not: ["[<except>:except] [({thing}|{noun}|the *|*|the <adjective> one (and the <adjective> one||)):excluded]"]
taste: ["(<adjective>|sweet|salty|sour|spicy|healthy|tasty|crunchy|soft|light|refreshing|nice|fizzy|low fat|sugar free|vegan|different|strong|* flavoured|bottled|canned|electric|unopened|*)"]
purpose:
  - to (eat|eat|drink|drink|read|snack on|sip|nibble|wear|sit on|cook|munch on)
  - to (cut|write|stir|wipe|clean|wash|eat|drink|cook|measure|dry|*) ({thing}|||) (with|with|from|in|on)
  - (to|that will|that can|which can|that helps) (keep|make|wake|help|cool|fill|warm|*) (me|us) (up|down|*|* *|awake|(during|through|for) (a|the|my) *)
  - (i|we) can (eat|drink|cut with|use for *|* with)
  - (for|good for|suitable for) (cleaning|cutting|breakfast|dessert|my *|*)
  - (with|with|containing|that has|full of|rich in|high in|made of|made from) (*|*|{noun}|some *|a lot of *|a bit of *)
  - (that is|that's|which is|that tastes) (a bit|very|nice and|||||) <taste> (and <taste>|||)
except:
  - (,|,|) (but not|but not|not|just not|though not|and not|except|except for|other than|apart from|besides|rather than|instead of|excluding)
  - (that|which) (isn't|is not)
  - (that's not|without|without any|with no|that has no|that doesn't have)

# Which one, or where exactly
which: ["<whereabouts>", "<whereabouts>", "<whereabouts>", "<origin>", "[<contents>:trait]"]
landmark: ["[({thing}|{thing}|{place}|{place}|the (other|*|) *):landmark]"]
that is: ["[(that is|that's|which is|that are|placed|found|sitting|lying|laying|standing|located|that is sitting||||||||||||||||):link]"]
nearby:
  - "[<beside>:link] <landmark>"
  - "[<beside>:link] <landmark>"
  - "[<beside>:link] <landmark>"
  - "[<beside>:link] <landmark> [(and|,|) <beside>:link] <landmark>"
  - "[(in between|between):link] <landmark> [and:link] <landmark>"
  - "[(on|to) (the|your) (left|right) (side||):link]"
  - "[(in front of|behind|next to|closest to|near) (you|me):link]"
  - "[(in|at|on|towards) the (corner|middle|back|front|center|end|edge|far end|top|bottom):link]"
whereabouts:
  - "<that is> [<within>:link] [<spot>:landmark]"
  - "<that is> [<within>:link] [<spot>:landmark]"
  - <that is> <nearby>
  - "<that is> <nearby> [<within>:link] [<spot>:landmark]"
  - "<that is> [<within>:link] [<spot>:landmark] <nearby>"
origin:
  - "[from:link] [<room>:landmark] (<nearby>||)"
  - "[from:link] <nearby>"
  - "[from (on|in|inside|on top of):link] [<spot>:landmark]"
  - "[(from|off|out of) the (edge|end|corner|middle|left side|right side|back|front|top|bottom|inside) of:link] [<spot>:landmark]"
side: ["[<part of a place>:trait]"]
contents:
  - with {thing} (in it|in it|on it|inside|inside of it||)
  - with {thing} and {noun} (in it|on it|)
  - (containing|holding|that has|full of|(that|which) (contains|holds)) {thing} (in it|inside||)
  - with (the|a|) <adjective> (handle|lid|label|top)
  - (that|which|) (you|i) (just||) (washed|used|cut|sliced|heated|took|picked up|are holding)

# How much, and how
number: ["(two|three|four|five|six|eight|ten|twelve|fifteen|twenty|thirty|forty five|{figure}|{figure}|{figure}|{figure}|{figure})"]
count: ["(two|two|two|three|three|four|five|six|ten|twenty|2|2|2|3|3|4|6|12|a few|a couple of|a dozen|several|two more)"]
piece: ["(slice|slice|slice|piece|piece|chunk|wedge|half|head|bunch|stick)"]
unit: ["(spoon|teaspoon|teaspoon|tablespoon|tablespoon|tsp|tbsp|cup|cup|cup|glass|ladle|scoop|pinch|dash|splash|drop|handful|clove|sprig|knob|litre|pint|pound|ounce|gram|kilo|spoonful|bit|can|tin|pack|shot|dollop)"]
units: ["(spoons|spoons|teaspoons|tablespoons|tsp|tbsp|cups|cups|glasses|scoops|pinches|drops|handfuls|cloves|litres|liters|pounds|ounces|grams|g|ml|kg|oz|cans|packets)"]
measure:
  - (a|a|a|one|1|1|another|one more) (big|small|heaped|generous||||||||||) <unit>
  - (about|another|the remaining||||||||) (<number>|two|three|2|2|3|1.5|.5|a few|a couple of) (more|||||||||) <units>
  - (half a|a quarter of a|1/2|1/2|1/4|3/4|1/3|1 1/2|one and a half) (cup|cup|teaspoon|tablespoon|<unit>)
  - "(200g|500ml|1kg|half|a little|a bit|a little more|a lot|lots|plenty|the rest|a bit more)"
duration:
  - for (about|another|around|at least||||||||) <number> (to <number>|||) (minutes|minutes|minutes|mins|seconds|hours|more minutes)
  - for (a minute|one minute|1 minute|an hour|1 hour|half an hour|a few minutes|a couple of minutes|a few seconds|a minute or two)
  - (about|) <number> (to <number>||) minutes
setting:
  - (to|to|at|at) ({figure}|{figure}|{figure}|two hundred) (degrees|degrees|degrees|degrees f|degrees celsius|° c|°|c|watts|)
  - (on|on|to|at|over|over) (a||||) (low|medium|high|medium high|medium low|full|maximum) (heat|heat|heat|power|speed|setting|||)
  - (on|to|at) (gas mark|speed|level|setting) (2|3|4|5|six|two)
until: ["(just||) (until|until|till) (golden|golden brown|soft|smooth|tender|combined|well blended|melted|done|light and fluffy|*|* and *|{thing} (is|are) (*|soft|melted|tender))"]
style: ["(well|well|thoroughly|gently|evenly|lightly|slowly|gradually|properly|twice|<count> times)"]
adverb: ["(gently|lightly|slowly|gradually|thoroughly|finely|thinly|roughly|evenly)"]
shape: ["(into|into|in) (<count>|small|thin|large|even|||) (pieces|slices|cubes|strips|chunks|wedges|quarters|halves)", "(in half|in two|lengthwise|finely|thinly|roughly)"]
timed: ["[<duration>:manner]", "[<duration>:manner]", "[<setting>:manner]", "[<setting>:manner] [<duration>:manner]", "[<until>:manner]", "[<duration> , or <until>:manner]"]
manner: ["[(<duration>|<style>|<style>|<until>):manner]"]

# What is said besides
remark:
  - (it|it|it|this|that) (is|was|has gone|has been|looks|smells|tastes|seems|got|is getting|must be|is no longer) (too|very|all|a bit|so|already||||) (<taste>|<state>|<state>|*) (now|already|again|||||)
  - (it's|they're|they are) (too|very|all|a bit|so|||) (<taste>|<state>|*)
  - (i|we|someone) (have|already|just|have already||) (ate|finished|used|dropped|spilled|broke|emptied|opened|read|tried|had|*) (it|it|them|most of it|enough|some * *) (already|earlier|yesterday|||)
  - (i|we) (don't|do not|no longer|won't) (need|want|like|use) (it|them|this) (any more|anymore||)
  - (i'm|i am|we're|i feel|i'm feeling) (so|really|a bit|||) (hungry|thirsty|tired|sleepy|cold|*|on a *|* to *|out of *)
  - (i'm|i am|my * is) (allergic to|fed up with|sick of|fond of) (*|{noun})
  - (i have|i've got|we have) a (* *|*)
state: ["(mouldy|stale|spoiled|bad|off|broken|finished|eaten|used up|dirty|empty|full|wet|ready|leaking|burnt|out of date|old|flat|ripe|*)"]
aim:
  - to (keep it *|make it *|cool|dry|chill|thaw|rest|soak|cool down|warm up|coat|combine|taste)
  - (for|ready for) (drying|washing|storage|dinner|lunch|safekeeping)
  - (,|) (so|so that) (i|we|it) (can|will) (*|* it|* the *)
  - (,|) because <remark>
craving: ["(i'm|i am) (in the mood for|dying for|looking for|hoping for)", "(i feel like|i'd like to (have|eat|drink|get|try)|i want to (have|eat|drink)|i would love|i crave|i really need)"]
lies: ["(is|is|is|are|should be|can be found|can be located|will be|is located|is sitting|is right|'s||)"]
there is: ["(there is|there's|there are|there should be|you will find|you can find|i see|i can see|i left|we have|you'll see)"]
report:
  - (i|i just|i already|we|she|he|they|someone|my *|i have|i've|you have|the *) {did} (yesterday|earlier|already|this morning||||)
  - (i'm|i am|we're|she is|he's|they are|i was|i like|i hate|i finished|thanks for|thank you for|my * is) {doing}
  - (i'll|i'm going to|i was going to|i usually|we usually|we always|i can|i forgot to|i tried to|she wants to|he will|i used to|let me|i might) {do} (myself|||)
  - (she asked me to|he told me to|the * says to|they said to|it is hard to|it's fun to) {do}
  - "{doing} (is|was|makes me|takes) (*|easy|hard|* *)"
  - (i like|i love|i hate|we are out of|i bought|i lost) {thing}
chat:
  - (thanks|thank you|many thanks|good|great|perfect|nice|ok|okay|alright|cool|hi|hello|hey|good morning|good job|well done|nice work|done|all done|awesome|excellent|that's it|that's all|we're done|task complete) (, thanks|, thank you|, good job|robot|||||)
drive:
  - (go|move|turn|walk|drive|step|come|back up|look|face|travel|rotate|proceed|continue|head|keep going|turn around) (forward|back|backward|left|right|to the (left|right)|around|there|that way|ahead|straight|north|east|south|west|to the (wall|*)|through the (door|doorway|*)|<number> (feet|degrees)|* *) (||<number> (feet|foot|meters|degrees)|a bit|half a foot|* *)
  - (take|send) (a|me a|another) (picture|photo|image|*)
  - (and|then|now|||) (forward|back|left|right|north|south|*|* *|proceed|continue|about|another) (<number>|one|two|three) (feet|foot|meters|degrees|*) (forward|to the (left|right)|*|||)
  - (to|towards|through|into|facing) (the|your|) (left|right|north|south|*|* *)
  - (i|we|you) (only|just|also|||) (saw|see|counted|think|thought|believe|guess|know|found|noticed|*) (one|two|<number>|it was|there (is|was|are)|that|a|the|some) (*|* *|* and *|* because * *|)
  - (*|<number>|the *|a *|that|it|there) (*|is *|was *|are *|of *|) (*|* *|in the *|||)
# What no step can say. The tagger learns to call it lost.
loss: ["<time>", "<time>", "<if> <clause>", "without {thing}", "(and|, then) * (it|the *|well|)", "(and|,) {thing}", "(away from|around|towards) {thing}", "(for|to) <person>", "(and|, then) <job>", "(and|, then) {do}"]

# In recipes
vessel: ["[(a|a|a|the|):article] [(large|large|medium|small|small|heavy|shallow|prepared|greased|separate|{figure} inch|9x13 inch|{quality}|||) (*|baking|mixing|||||||) {name}:name]"]
mixture: ["([the:article]|) [{name} mixture:name]", "([the:article]|) [<qualities> {name}:name]"]

# Agreeing
"yes": ["(yes|yes|yes|yes|yeah|yeah|yep|yup|sure|ok|okay|alright|great|perfect|absolutely|definitely|correct|right|exactly|indeed|good|nice|awesome|excellent|wonderful|cool|of course|yes sir|yes ma'am|oh yes|ok , yes)"]
it all: ["(that|that|that|it|it|this|everything|everything|all|all of that|all of it|it all|that all|(the|my|that|this|your) (order|plan|list|step|information|summary|request))"]
right:
  - (i think|i believe|i'm (pretty|quite|) sure|i confirm|i can confirm|looks like|it seems|||||||||||||) <it all> <is right>
  - <it all> <is right>
  - (that's|that's|it's|everything's|thats|its) (all|exactly|just|quite|absolutely|indeed|totally|||||) (right|correct|fine|good|great|perfect|ok|it|the one|accurate|good to go) (now|this time|with me|||||)
  - (looks|sounds|seems|looking|all|all looks|appears) (about|just|very||||) (right|correct|fine|good|great|perfect|ok) (to me|now|here||||)
  - (the|those|these|all the|your|my) (details|steps|items|things) (are|look|seem|are all|appear to be) (right|correct|fine|good|accurate|perfect)
  - (that's|that is|it is|it's|this is) (exactly|just|precisely|||) (what|how) (i|we) (want|wanted|meant|said|asked for|ordered|need|would like|had in mind) (it||||)
  - (that's|that is) (what i'd like|my order|the plan|the idea)
  - (you|you've|you have) (got|got|have|understood|heard|nailed) (it|that|me|everything|it all) (right|correct|correctly|perfectly||)
  - (you're|you are) (right|correct|spot on)
  - (that'll|that will|that should|that would) (be it|be all|be fine|be great|be perfect|work|do it)
  - (that|it) works (for me|)
is right: ["(is|is|is|looks|looks|sounds|seems|appears|is looking|looks to be|seems to be|appears to be|is indeed|does look|should be) (all|exactly|just|quite|absolutely|perfectly|very|||||||||) (right|right|correct|correct|fine|good|good|great|perfect|ok|okay|accurate|in order|alright|good to go) (to me|now|here|there|this time|as it is|||||||||)"]
go on: ["(please|you can|you may||||) (go ahead|proceed|do it|do that|carry on|continue|go for it|send it|confirm it|make it so|get started) (with that|with it|now|please||||)", "(i|i can|i do) (confirm|agree|approve) (it|that|||)", "let's (do it|do that|go|go with that)"]
thanks for it: ["(thanks|thanks|thank you|thank you|please|thank you (so|very) much|thanks (a lot|so much|again|for checking|for asking)|cheers|i appreciate it|much appreciated|good job)"]
