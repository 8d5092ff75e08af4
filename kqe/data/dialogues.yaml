# How people describe, measure, follow up, correct and stop. Model-written, and the same for every domain.
#
# It adds to phrasebook.yaml, whose notation it has, and replaces the entries of the same name. The generator gives
# an entry's own words one role, and fills in blanks whose words have theirs. A comma is often left out.
landmark: ["{landmark}"]
spot: ["{spot}"]
number: ["(two|three|four|five|six|eight|ten|twelve|fifteen|twenty|thirty|forty five|a hundred|{figure}|{figure}|{figure})"]
count: ["(two|two|three|three|four|five|six|ten|2|3|4|6|12|a few|a couple|a couple of|a dozen|half a dozen|several|two more|three more)"]
unit: ["(spoon|spoon|teaspoon|tablespoon|tsp|tbsp|cup|cup|glass|ladle|scoop|slice|slice|piece|piece|pinch|dash|splash|drop|handful|bunch|clove|stick|sprig|knob|chunk|wedge|cube|litre|liter|pint|pound|ounce|gram|kilo|spoonful|bit|sheet|head|loaf|bag|can|bottle|jar|tin|pack|packet|box|carton|bowl|shot|squeeze|drizzle|dollop|sprinkle|leaf|portion|serving|*)"]
units: ["(spoons|spoons|teaspoons|tablespoons|tsp|tbsp|cups|cups|glasses|ladles|scoops|slices|pieces|pinches|drops|handfuls|cloves|sticks|sprigs|cubes|litres|pints|pounds|ounces|grams|grams|kilos|millilitres|spoonfuls|sheets|bags|cans|bottles|tins|packets|leaves|metres)"]
measure:
  - (a|a|a|one|1|another|one more) (big|small|good|heaped|level|generous|little|thin||||||||||) <unit>
  - (a|one) <unit>
  - (about|roughly|exactly|another||||||||) (<number>|two|three|2|a few|a couple of) (more|heaped|large|||||||||) <units>
  - (half a|half a|a quarter|a quarter of a|a third of a|1/2|1/4|3/4|1/3|2/3|½|1/2 a|1 1/2|1.5|0.5|one and a half|two and a half|a half) (cup|cup|cups|teaspoon|tablespoon|tsp|tbsp|litre|pound|<unit>)
  - (about||||||) {figure}(g|g|g|ml|ml|kg|l|oz|lb|cl|cm| g| ml| kg| oz| grams)
  - (half|a little|a bit|a little bit|a little more|a lot|lots|plenty|the rest|a quarter|most|a tiny bit|a touch|a bit more)
piece: ["(slice|slice|piece|piece|chunk|wedge|half|head|loaf|bunch|stick|roll|pair|set|stack|section|end)"]
manner:
  - for (about|another|around|roughly|at least|just|a further|||||||||) <number> (minutes|minutes|minutes|mins|min|seconds|seconds|secs|hours|more minutes)
  - for (a minute|one minute|an hour|half an hour|a few minutes|a couple of minutes|a few seconds|an hour and a half|5 to 10 minutes|2-3 minutes|a minute or two|a quarter of an hour|30s|1 hour)
  - (to|to|at|at|on) (about||||||) ({figure}|{figure}|two hundred|one eighty|a hundred and eighty) (degrees|degrees|degrees|degrees celsius|degrees fahrenheit|° c|° f|°|c|celsius|watts|rpm|percent|)
  - (to|at) {figure}(c|f|w)
  - (on|on|to|at|over) (a|||) (low|medium|high|medium-high|medium low|full|gentle|maximum) (heat|heat|heat|power|speed|flame|setting|temperature||)
  - (on|to|at) (gas mark|speed|level|setting|number) (2|3|4|5|six|two)
  - (on|to|at) the (lowest|highest|eco|defrost|quick) (setting|cycle|programme|speed)
  - (<count> (times|minutes|seconds)|twice)
style: ["(into|into|in) (<count>|small|thin|large|even|||) (pieces|slices|cubes|strips|chunks|wedges|quarters|rings|halves)", "(in half|in two|lengthwise)"]

# Which one
any: [a, a, a, a, some, any, another, one]
quality: ["(<adjective>|<adjective>|sweet|salty|sour|spicy|healthy|tasty|crunchy|soft|light|refreshing|nice|cheap|fizzy|low-fat|sugar-free|vegan|different|else|strong|stainless steel|cast iron|*-flavoured|bottled|canned|electric|unopened|chipped|broken|other)"]
purpose:
  - to (eat|eat|drink|drink|read|snack on|sip|nibble|wear|sit on|cook|munch on)
  - to (cut|write|stir|wipe|clean|wash|eat|drink|cook|measure|dry|*) ({bare}|||) (with|with|from|in|on)
  - (to|that will|that can|that'll|which can|that helps) (keep|make|wake|help|cool|fill|warm|*) (me|us) (up|down|*|* *|awake|for a while|(*|) (during|through|on|for) (a|the|my) (long|big|late|*|) *)
  - (to|that can|that will) (open|cut|clean|dry|hold|settle|ease|soothe|*) (my|the|this|a) * (with|||)
  - (i|we) can (eat|drink|cut with|use for *|* with|use to * {bare})
  - (for|good for|suitable for|meant for) (cleaning|cutting|breakfast|dessert|the *|my *|*|* *)
  - (with|with|containing|that has|full of|rich in|high in|made of|made from|filled with) (*|*|{bare}|some *|a lot of *|a * *|a bit of *)
  - (that is|that's|that are|which is|that tastes|that looks) (a bit|very|nice and|a|||||) <quality> (and <quality>|||)
with a part:
  - with (the|a) (<adjective>|<adjective>|) (handle|lid|label|top|rim|blade|stripe|pattern)
  - with {bare} (in it|inside|on it|inside it|inside of it|in|on top)
  - (containing|holding|that has|that contains|full of) {bare} (in it|inside||)
  - (that|which|) (you|i|we) (just|||) (washed|used|cut|sliced|heated|took|bought|cleaned|picked up|are holding|cooked)
  - (that|which) (was|has been|is) (just|already||) (washed|sliced|cut|heated|cooked|chilled|open|dirty|clean)
except:
  - (,|,|) (but not|but not|not|not|just not|though not|and not|except|except for|other than|apart from|besides|rather than|instead of|anything but|but no|excluding)
  - (that|which) (isn't|is not|aren't|is no)
  - (that's not|without|without any|with no|that has no|that doesn't have)
remark:
  - (it|it|it|this|that) (is|was|has gone|has been|looks|smells|tastes|seems|got|has got|'s|is getting|must be|must have|has|is no longer) (too|very|all|a bit|so|already|really||||) (<quality>|<state>|<state>|*) (now|already|again|by now|||||)
  - (it's|they're|they are) (too|very|all|a bit|so|||) (<quality>|<state>|*)
  - (i|we|someone) (have|already|just|have already||) (ate|finished|used|dropped|spilled|broke|emptied|opened|read|tried|had|*) (it|it|them|most of it|enough|some * *) (already|earlier|yesterday|||)
  - (i|we) (don't|do not|no longer|won't) (need|want|like|use|want to (eat|drink|keep|*)) (it|them|this) (for *|||) (any more|anymore||)
  - it (needs|needs to be|has to be|could use|should be) (<state>|washing|a *|*)
  - (i'm|i am|we're|i feel|i'm feeling) (so|really|a bit|||) (hungry|thirsty|tired|sleepy|cold|*|on a *|* to *|out of *)
  - (i'm|i am|my * is) (allergic to|fed up with|sick of|fond of|off) (*|{bare})
  - (i have|i've got|we have) a (* *|*)
state: ["(mouldy|stale|spoiled|bad|off|broken|finished|eaten|used up|dirty|empty|leaking|burnt|out of date|old|flat|washed|replaced|ripe)"]
aim:
  - (to|in order to|so as to) (keep it *|make it *|see (*|how * it is)|cool|dry|chill|thaw|defrost|rest|soak|drain|cool down|warm up|stay *)
  - (for|for|ready for) (drying|washing|storage|dinner|lunch|the *|a * *|safekeeping|cooling)
  - (,|) (so|so that) (i|we|it) (can|will) (*|* it|* the *)
  - (,|) because <remark>
craving: ["(i'm|i am) (in the mood for|after|dying for|looking for|hoping for|up for)", "(i feel like|i'd like to (have|eat|drink|get)|i want to (have|eat|drink)|i would love|i'd like to (try|taste|enjoy)|i crave|i really need|i could murder|i'm dying to have|i wouldn't mind)"]

# Several clauses
and now: ["(ok ,|okay ,|right ,|good ,|great ,|lovely ,|perfect ,|thanks ,|hmm ,|* ,||||) (now|and now|then|and|next|just|you can|now you can|continue to|go on and|proceed to|)"]
go on: [continue, continue, keep, keep on, still, start, begin, finish, carry on, go on, resume, get]
politely: [please, robot, hey, oh, could you]
join: [and, and, and, ", and", and then, ", and then", ", then", ", then", then, ", after that", ". after that ,", and after that, ". next ,", and also, and finally, ",", ",", ".", ". then", ;]
after: ["after", "after", "(right|just|only) after"]
before: ["before", "before", "(right|just) before"]
# The last step once more, perhaps with {it}: a thing, a place or a manner.
again:
  - (and|and|and|now|and now|then|and then|next|also|and also|plus|now for|next up) {it} (too|as well|also|||||)
  - "{it} (too|too|as well|also|next|now)"
  - (and|now|then|||||) (same|the same|same thing|the same thing|same again|likewise|ditto|same goes|the same goes|same deal) (with|with|for|for|to) {it}
  - (and|now|then||||) (do|do|repeat) (the same|the same|the same thing|that|that|it|this|likewise|that again|it again) (with|with|for|to) {it} (too|as well||||)
  - (and|now|||) (do|what about|how about|don't forget|again with|once more with|repeat with|repeat for|on to|followed by|along with|as well as|after that|that goes for) {it} (too|as well||||)
once more:
  - (and|now|||||) (do that again|do it again|again|again|once more|one more time|repeat that|repeat|same again|once again|do that once more|do it one more time|do the same again|the same again|repeat the last step|another time|redo that|do that one more time|same thing again|one more|again again|do another|and once again|do it once more|another one like that|one more go)
repair:
  - (no|no|no no|nope|sorry|oops|oh|oh no|actually|no sorry|no wait|wait no|wait|oh wait|hang on|hold on|my mistake|my bad|whoops|correction|scratch that|on second thought|on second thoughts|sorry no|no actually|not that|wrong one|that's wrong|i changed my mind|not there|not that one|well no|that's not what i (meant|said|wanted)|er|um no|hmm no|ah|my fault|apologies|pardon me|beg your pardon|excuse me|or rather|or better|or better yet) ,
  - (no ,|sorry ,|oops ,|wait ,|no wait ,|oh sorry ,|actually ,||||) (i mean|i mean|i meant|i meant|i meant to say|i said|i should have said)
in place of:
  - <repair>
  - <repair>
  - <repair>
  - (no ,|sorry ,|actually|actually ,|actually ,|wait ,|on second thought ,|or||) (make that|make that|make it|change that to|let's make it|better make it|let's say|rather|better|switch to|it should be|that should be|go with|i'd rather have|i'd prefer)
halt:
  - (<alarm>||) (stop|stop|stop|halt|stop stop|stop it|stop that|stop there|stop right there|stop everything|stop moving|stop what you're doing|stop what you are doing|stop doing that|stop this|emergency stop|full stop) (now|right now|immediately|at once|for a (second|moment|minute|sec)|a (second|moment|minute)||||||) (,|) (please|robot|thanks||||)
  - (<alarm>||) (wait|wait|wait wait|hold on|hang on|pause|hold up|hold it|wait up) ((for|) (a|one) (second|moment|minute|sec|bit)|there|right there||||) (,|) (please|robot||||)
  - (<alarm>||) (freeze|abort|don't move|do not move|stay still|stand still|stay (right|) where you are|stay put|hands off|wait not yet|not so fast|hold still|that's enough|enough|that'll do|cut it out|quit it|knock it off|hold everything|whoa|whoa whoa|cease|hold your horses) (now|||) (,|) (please||||)
stop doing: ["(<alarm>|||) (stop|stop|stop|quit|cease|pause|enough|that's enough|no more) {doing} (now|please|right now||||)"]
alarm: ["(no|no no|no no no|hey|oh|oh no|ok|okay|whoa|wait|stop|robot|hey robot|please|careful|watch out|just|you can|can you|could you|can you please|i said|i need you to|you have to|right|now) (,|)"]
# No follow-up, although it is short.
fragment:
  - (no|no more|not|never|without|not with|nothing but|anything but) {noun}
  - (not|never|and not|but not|except|forget|skip|leave out|never mind) {thing}
  - (don't|do not|never) (do that|do it|stop|wait|repeat that|do the same) (again|with {thing}|||)
  - "{thing} (can wait|is fine|will do|is next|stays|can stay) (for now|||)"
  - "{do} (,|) or (|failing that|else|maybe|if not) ({thing}|(in|on) {place})"
  - "{do} (at|by|at about|around) (half past <number>|quarter to <number>|noon|midnight|<number> o'clock|(6|7|11) (am|pm)|7:30|6pm|9am|dinner time)"
  - "{noun} (on|off) (please|)"
  - (not again|never again|no|no thanks|yes|yes please|sorry|i mean|actually|oops|never mind|thank you|and|what|why|same to you|hello again|thanks again)
  - (i mean|actually|sorry) (it|that|you|i) (* *|is *|* * *)
  - (did you|why did you|should i|will you ever) (do that again|do the same with {thing}|stop)
  - "{do} (,|) (no|no wait|actually no|no don't|never mind|sorry no|forget it|or not|or maybe not)"
  - "{do} (until|till) (<clause>|golden|soft|smooth|*)"
  - "{do} (after|before) (<clause>|{thing} (boils|rings|cools|burns|beeps|stops|melts|arrives)|it (boils|burns|cools|gets cold|goes off)|(i|we|they|the guests) (leave|eat|come back|arrive|* *))"
  - (after|before) (<clause>|{thing} (boils|rings|cools|beeps|melts)|(i|we) (leave|eat|* *)) , {do}
  - wait (<number> minutes|an hour|for {thing} to *|until <clause>) (and|then|and then) {do}
