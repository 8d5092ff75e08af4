# The words that code goes by. Everything else about English is taught by examples: see lines/.
# Each entry is a regular expression over lower-case words, or a list of words with spaces between them.

# A call to stop. "Stop" counts anywhere; these count as a sentence of their own.
halts: |-
  (wait|hold (on|up|it|still|everything|your horses)|hang on|pause|wait up|freeze|cease|whoa|enough|that's enough|that'll do|
  don't move|do not move|stay (still|put|(right )?where you are)|stand still|hands off|not so fast|wait not yet|
  cut it out|quit it|quit|knock it off|(quit|cease|pause|enough|that's enough|no more) \w+ing( \w+)*)
  (( for)? (a|one) (second|moment|minute|sec|bit)|( right)? there|( right)? now)?
stops: stop stopp halt abort
around_a_halt: no hey oh ok okay whoa wait robot please careful watch out just you can could i said need to thanks now

# Closed answers
"yes": |-
  y|ye+s+|yse|yeah?|yeh|yea+h|ye|yah?|ye+p+|yup|aye|sure thing|sure|ok|okay|k|alright|all right|right|correct|exactly|
  indeed|of course(?! not)|(certainly|absolutely|definitely)(?! not)|affirmative|fine|good|great|perfect|true|uh huh|mhm|mm hmm|
  go ahead|go on|go for it|do it anyway|do it|do that|do so|please do|anyway|carry on|proceed|confirm|confirmed|
  you('ve)? got it( right)?|spot on|it is$|it does$|that one$|i do$|i am sure|i'm sure|i know|no problem|no worries|why not|
  ((that|it|this|everything)('?s| is| all)? )?((looks?|sounds?|seems?) )?(all )?(right|correct|fine|ok|okay|good|great|perfect)( to me)?|
  (that|it)('?s| is) (it|the one|what i (meant|said|want))
"no": |-
  (that|it)('?s| is) (wrong|not (right|correct|it|what i (meant|said|want)))|no way|n|no+|nope|nah|naw|nay|negative|wrong|
  incorrect|not (really|quite|exactly|at all|right|correct|that one|that)|(of course|certainly|definitely|absolutely) not|
  uh uh|(don't|dont|do not)( do (that|it))?$|better not$|i don't think so|(neither|none) of (them|those|these)|neither( one)?|
  something else$
cancel: |-
  never ?mind|nvm|forget (about )?(it|that)|cancel( it| that)?|(leave|skip|drop) it$|scratch that|don'?t bother|do nothing|
  i('ve| have)? changed my mind|i'll do it myself
nothing: nothing( at all)?|none|nowhere
enough: nothing (else|more)|nowhere else|no other|that's all|that is all|just that
either: |-
  (either|any|whichever|whatever|(it )?(doesn'?t|does not|no) matter|(i )?(don'?t|do not) (mind|care)|you (choose|pick|decide)|
  up to you)( (one|of them|of those|is fine|is ok|will do|you like|really))*
both: (do )?(them |those )?(both|all)( three| of (them|those|these))?
fillers: |-
  u+m+|uh+(?! huh| uh)|er+m?|oh+|ah+|hm+|well|sorry|oops|actually|please(?! do)|pls|thanks?( you)?( (so|very) much)?|cheers|robot|
  just(?! that$)|only|then$|(?<!what )i (mean|meant|said)( to say)?|instead$|rather$
ordinals: [first 1st 1 one former, second 2nd 2 two, third 3rd 3 three, fourth 4th 4, fifth 5th 5, sixth 6th 6]
last: last latter

# A line with one of these is not executed, whatever the models read in it.
warnings:
  harm: on fire|set fire|burning|flaming|poison|at (him|her|me)|(on|over|throw|toss|chuck) me
  negation: not yet|not|no|never|\w+n't|dont|doesnt|didnt|cant|cannot|wont|shouldnt|mustnt|avoid|refrain|neither|nor|cancel|nothing|none
  condition: |-
    if|when|whenever|unless|until|till|once|while|before|after|as soon as|in case|provided|later|tomorrow|tonight|o'clock|
    minutes|hours|every day|in ((?!for |the )\S+ ){1,3}(minutes?|mins?|hours?|seconds?)
  exception: except|apart from|other than|excluding|instead|rather than|without
  choice: or|either|whichever
  question: who|why|how|what|what's|where|where's|did|does
# Unless the tagger gives it this part, and no verb follows a negation,
accounted:
  manner: minutes hours until till or
  order: after before once
  repair: "no not instead what or"
  chat: "no not instead"
  again: what once how
  except: no not except apart from other than excluding instead rather without doesn't isn't aren't
  excluded: or nor
  link: where
  remark: no not don't dont won't isn't doesn't can't
# or it stands in one of these courtesies.
harmless: |-
  after that|where (it|they) (was|were|belongs?|goes|go)|not far from|how about|once (more|again)|or (rather|better)|
  (i wonder|i was wondering|(it would|it'd) be (great|nice)|(i'd|i would) (appreciate|love|like) it) if you (could|can|would)|
  if you (don't|wouldn't) mind|if you (can|could|would|please)|if possible|why don't you|(don't|do not) forget to|
  (when|if) you (get|have) a (chance|moment|minute|second)|when you can|as soon as (you can|possible)|at once|no (rush|hurry)|
  if (that's|it's) (ok|okay|alright)|when you're (ready|free)|while you're (at it|there)|if it's not too much trouble|
  i don't suppose you could

# Whoever is in view under one of these names is no thing to work on.
people: man woman child children baby kid toddler boy girl person guest cat dog
# A step is done a second time only for one of these, or for its own words.
again: again more another repeat redo same twice ditto likewise
# Words that say nothing by themselves
small: >-
  the a an some my your our this that i me us you it to in on into onto of off up down out over with from and then back can
  could would will do for please now also next ok okay so
articles: the a an some my your our this that these those another any
counts: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
# These verbs take a thing to a place. A reply can name these relations to it, and the others are a question.
placing: >-
  put place set lay drop leave pour add move bring carry throw insert store return sprinkle toss tip transfer scatter drizzle
  slide rest pop serve spread arrange
relations:
  in: in into inside
  "on": on onto over at
  under: under
  beside: beside
  left: left
  right: right
  front: front
  behind: behind
other_relations: above around round between against opposite across towards along past through
