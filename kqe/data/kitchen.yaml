# The kitchen: what the robot can do, what it can do it to, and the English for both.
#
# docs/own-robot.md explains the format. Where an object comes in several materials, `is`
# gives the usual ones. Affordances judge one slot at a time. Whether a pair is safe (foil,
# microwave) follows from the properties, through the rules.
#
# Names, properties, affordances, wordings and rules are model-labelled. The object keys are the
# noun classes of EPIC-KITCHENS-100 (Damen et al., 2022) as listed in Hilgert (2022),
# appendix A.2.1, in ID order. They put the head first: board:chopping is a chopping board.
format: 1

properties:
  food: eaten, or used as an ingredient
  drink: meant to be drunk
  liquid: flows and wets what it touches
  alcohol: contains alcohol
  perishable: spoils within days or weeks
  cleaner: a soap or detergent
  toxic: harmful to swallow
  cookware: a pot, pan, lid or tray to cook with
  crockery: a dish or vessel to serve, eat or drink from
  utensil: a hand-held or small aid for preparing or eating food
  container: has an inside that keeps other things
  packaging: wraps, seals or labels goods
  appliance: a household machine
  device: a piece of electronics
  furniture: furnishes the room
  fixed: built in or too heavy to carry
  bulky: can be carried, but is too big for a vessel or a drawer
  electric: uses, stores or carries electricity
  takes-water: made to have liquid in it or running through it, even if electric
  metal: made of metal, wholly or in large part
  glass: made of glass, wholly or in large part
  plastic: made of plastic, which melts in heat
  paper: made of paper or card
  fabric: made of cloth
  wood: made of wood, bamboo, wicker or cork
  sharp: has a blade or point that can wound
  fragile: breaks when dropped or struck
  flammable: can catch fire on a flame or hot surface
  heat-source: gets hot enough to cook, burn or ignite
  microwaving: heats with microwaves, so metal in it sparks
  cold: is cold, or keeps things cold
  valuable: costly or troublesome to replace
  body-part: part of a person
  waste: left over and usually thrown away
  intangible: cannot be grasped
  ceramic: made of fired clay
  packaged: comes in a sealed can, bottle or wrapper
  corded: is said to be electric, where others of its kind are not
  for-compost: a bin for what rots
  for-recycling: a bin for cans, bottles, packaging and paper
  for-landfill: a bin for the rest
  general: its name also covers other objects, as "fruit" covers the pear

affordances:
  carry: can be picked up and moved
  stow: is small and hardy enough to be put in or on other things
  hold: things can be put in it
  hold-liquid: things can be poured into it
  support: things can be put on it
  open: it, or the pack it comes in, can be opened and closed
  wash: can be washed or rinsed with water
  dry: can be dried after getting wet
  wipe: has a surface that can be wiped
  wipe-with: can be used to wipe a surface
  cut: is food that can be cut up
  cut-with: can be used to cut food
  peel: has a skin or shell that can be peeled off
  grate: is firm enough to be grated
  pour: is a liquid or loose food that can be poured
  drizzle: is a liquid that can be poured over food
  sprinkle: can be scattered over food
  season: is food that can be seasoned, dressed or topped
  stir: it, or what is in it, can be stirred
  stir-with: can be used to stir food
  add: can be added or mixed in as an ingredient
  combine: is a dish or vessel that ingredients can be added to
  cook: can be cooked or heated
  drain: can have its liquid run off
  flip: can be turned over
  switch: can be turned on and off
  adjust: can be turned up and down
  discard: is ordinary to throw away
  empty: can have its contents removed
  shake: can be shaken to some purpose
  squeeze: can be squeezed to some purpose
  spray: has a surface that can be sprayed to clean it
  fold: can be folded
  press: can be pressed to some purpose
  receive: is a place that things are carried to
  check: has a state, reading or contents worth looking at
  cook-in: food can be cooked in it
  cook-on: food can be cooked on it
  cover-with: can be laid over a dish, or line it
  spread: is soft enough to be spread or brushed on
  serve-on: is a dish that food is served from
  mash: is soft enough to be mashed
  knead: can be kneaded and rolled out
  crack: has a shell that can be cracked
  spray-with: comes as a spray
  wash-in: things are washed in or under it
  wash-with: things are washed with it
  set: has a temperature, speed or time to set

actions:
  take:
    needs: [carry]
    say: ["take {0}", "grab {0}", "get {0}", "take hold of {0}", "grab hold of {0}", "collect {0}", "retrieve {0}", "grasp {0}", "catch {0}", "snag {0}", "nab {0}", "find and take {0}"]
  put-down:
    needs: [carry]
    say: ["put down {0}", "put {0} down", "set down {0}", "set {0} down", "lay {0} down", "place {0} down", "let go of {0}", "release {0}"]
  pick-up:
    needs: [carry]
    say: ["pick up {0}", "pick {0} up", "lift {0}", "lift up {0}", "lift {0} up"]
  put-in:
    needs: [stow, hold]
    say: ["put {0} in {1}", "place {0} in {1}", "stick {0} in {1}", "pop {0} in {1}", "shove {0} in {1}", "set {0} in {1}", "put {0} back in {1}", "put {0} away in {1}", "put {0} down in {1}", "place {0} back in {1}", "leave {0} in {1}", "drop {0} in {1}", "store {0} in {1}", "lay {0} in {1}", "load {0} in {1}", "set {0} down in {1}", "put back {0} in {1}", "plonk {0} in {1}", "bung {0} in {1}", "stash {0} in {1}", "stow {0} in {1}", "pop {0} back in {1}", "stick {0} back in {1}", "put away {0} in {1}"]
    hints: ["{0} goes in {1}", "{0} needs to go in {1}", "i want {0} in {1}", "{0} can go in {1}"]
  put-on:
    needs: [stow, support]
    say: ["put {0} on {1}", "place {0} on {1}", "set {0} on {1}", "put {0} onto {1}", "lay {0} on {1}", "put {0} down on {1}", "set {0} down on {1}", "place {0} down on {1}", "put {0} back on {1}", "place {0} back on {1}", "put {0} on top of {1}", "place {0} on top of {1}", "leave {0} on {1}", "place {0} onto {1}", "put {0} on to {1}", "pop {0} on {1}", "stick {0} on {1}", "put down {0} on {1}", "set down {0} on {1}", "drop {0} on {1}", "release {0} on {1}", "place {0} on to {1}", "place {0} upon {1}", "lay {0} down on {1}", "plonk {0} on {1}", "plop {0} on {1}", "stack {0} on {1}", "pop {0} down on {1}", "pop {0} back on {1}", "rest {0} on {1}"]
    hints: ["{0} goes on {1}", "{0} needs to go on {1}", "i want {0} on {1}"]
  put-into:
    needs: [stow, hold]
    say: ["put {0} into {1}", "place {0} into {1}", "insert {0} into {1}", "put {0} inside {1}", "place {0} inside {1}", "place {0} in to {1}", "put {0} inside of {1}", "place {0} inside of {1}", "put {0} in to {1}", "put {0} back into {1}", "drop {0} into {1}", "load {0} into {1}", "set {0} inside {1}", "pop {0} into {1}", "slide {0} into {1}"]
  cut:
    needs: [cut]
    say: ["cut {0}", "chop {0}", "slice {0}", "cut up {0}", "cut {0} up", "slice up {0}", "chop up {0}", "dice {0}", "chop {0} up", "slice {0} up", "cut {0} into pieces", "cut {0} into slices", "cut {0} in half", "cut a slice of {0}", "cut a slice off {0}", "slice {0} into pieces", "chop {0} into small chunks", "mince {0}", "cube {0}", "halve {0}"]
  bring:
    needs: [carry]
    say: ["bring {0}", "bring me {0}", "fetch {0}", "bring {0} here", "bring {0} over", "give me {0}", "hand me {0}", "pass me {0}", "get me {0}", "fetch me {0}", "pass {0}", "grab me {0}", "bring {0} to me", "give {0} to me", "hand {0} to me", "pass {0} to me", "hand over {0}", "hand {0} over", "pass {0} over", "bring over {0}", "bring us {0}", "bring {0} over here", "bring {0} over to me", "pass us {0}", "deliver {0} to me", "bring {0} back to me", "bring to me {0}", "gimme {0}", "carry {0} to me", "take {0} to me", "hand us {0}", "get us {0}", "fetch us {0}", "grab us {0}", "bring me over {0}", "slide me {0}", "send over {0}", "lend me {0}", "give us {0}"]
    hints: ["can i have {0}", "could i have {0}", "may i have {0}", "i need {0}", "i want {0}", "i'd like {0}", "i would like {0}", "can i get {0}", "could i get {0}", "i could use {0}", "i could do with {0}", "i'd love {0}", "i fancy {0}", "i'll have {0}", "we need {0}", "any chance of {0}", "can we have {0}", "let me have {0}"]
  open:
    needs: [open]
    say: ["open {0}", "open up {0}", "open {0} up", "pull open {0}", "pull {0} open", "crack open {0}"]
    hints: ["i need {0} open", "i want {0} open"]
  close:
    needs: [open]
    say: ["close {0}", "shut {0}", "close up {0}", "push {0} shut", "close {0} up"]
    hints: ["i want {0} closed", "i need {0} shut"]
  wash:
    needs: [wash]
    say: ["wash {0}", "clean {0}", "wash up {0}", "give {0} a wash", "give {0} a good wash", "give {0} a clean", "wash {0} up", "wash off {0}", "wash out {0}", "clean off {0}", "scrub {0}", "give {0} a scrub"]
    hints: ["{0} needs a wash", "{0} could do with a wash", "{0} could use a wash"]
  rinse:
    needs: [wash]
    say: ["rinse {0}", "rinse off {0}", "rinse {0} off", "give {0} a rinse", "give {0} a quick rinse", "rinse out {0}", "rinse {0} out"]
    hints: ["{0} needs a rinse"]
  take-from:
    needs: [stow, hold]
    say: ["take {0} from {1}", "get {0} from {1}", "remove {0} from {1}", "take {0} out of {1}", "get {0} out of {1}", "grab {0} from {1}", "grab {0} out of {1}", "take {0} out from {1}", "retrieve {0} from {1}", "pull {0} out of {1}"]
  take-out:
    needs: [stow]
    say: ["take out {0}", "take {0} out", "get out {0}", "get {0} out", "remove {0}"]
  turn-on:
    needs: [switch]
    say: ["turn on {0}", "turn {0} on", "switch on {0}", "switch {0} on", "start {0}", "power on {0}", "fire up {0}", "get {0} going", "start up {0}", "flick on {0}", "flick {0} on", "power up {0}", "turn {0} back on"]
    hints: ["i need {0} on", "i want {0} switched on"]
  turn-off:
    needs: [switch]
    say: ["turn off {0}", "turn {0} off", "switch off {0}", "switch {0} off", "shut off {0}", "shut {0} off", "stop {0}", "power off {0}", "power down {0}", "turn out {0}", "flick off {0}", "flick {0} off", "shut down {0}", "kill {0}"]
    hints: ["i need {0} off", "i want {0} switched off"]
  stir:
    needs: [stir]
    say: ["stir {0}", "mix {0}", "give {0} a stir", "give {0} a good stir", "give {0} a quick stir", "mix up {0}", "give {0} a mix"]
    hints: ["{0} needs a stir", "{0} could use a stir"]
  pour:
    needs: [pour]
    say: ["pour {0}", "pour out {0}", "pour {0} out"]
  pour-into:
    needs: [pour, hold-liquid]
    say: ["pour {0} into {1}", "pour {0} in {1}", "tip {0} into {1}"]
  throw-away:
    needs: [discard]
    say: ["throw away {0}", "throw {0} away", "throw out {0}", "discard {0}", "get rid of {0}", "throw {0} out", "toss out {0}", "chuck {0}", "chuck {0} out", "chuck out {0}", "bin {0}", "dispose of {0}", "toss {0} out"]
  move:
    needs: [carry]
    say: ["move {0}", "shift {0}", "reposition {0}"]
  dry:
    needs: [dry]
    say: ["dry {0}", "dry off {0}", "dry {0} off", "dry up {0}", "pat {0} dry"]
  wipe:
    needs: [wipe]
    say: ["wipe {0}", "wipe down {0}", "wipe {0} down", "give {0} a wipe", "give {0} a quick wipe", "wipe off {0}", "give {0} a good wipe", "mop {0}", "wipe up {0}", "wipe {0} clean"]
    hints: ["{0} needs a wipe", "{0} could do with a wipe"]
  add-to:
    needs: [add, combine]
    say: ["add {0} to {1}", "add {0} into {1}"]
    hints: ["{1} needs {0}"]
  add:
    needs: [add]
    say: ["add {0}", "add in {0}", "add {0} in"]
  peel:
    needs: [peel]
    say: ["peel {0}", "pare {0}", "skin {0}"]
  cut-with:
    needs: [cut, cut-with]
    say: ["cut {0} with {1}", "slice {0} with {1}", "chop {0} with {1}", "cut {0} using {1}", "use {1} to cut {0}"]
  stir-with:
    needs: [stir, stir-with]
    say: ["stir {0} with {1}", "stir {0} using {1}", "use {1} to stir {0}"]
  mix-with:
    needs: [add, add]
    say: ["mix {0} with {1}", "combine {0} with {1}", "blend {0} with {1}", "mix {0} together with {1}"]
  put-away:
    needs: [stow]
    say: ["put away {0}", "put {0} away", "tidy away {0}", "store {0}"]
  put-back:
    needs: [carry]
    say: ["put back {0}", "put {0} back", "return {0}"]
  shake:
    needs: [shake]
    say: ["shake {0}", "shake up {0}", "give {0} a shake", "give {0} a good shake"]
  squeeze:
    needs: [squeeze]
    say: ["squeeze {0}", "squeeze out {0}", "give {0} a squeeze", "wring out {0}", "wring {0} out"]
  empty:
    needs: [empty]
    say: ["empty {0}", "empty out {0}", "empty {0} out", "clear out {0}", "unload {0}"]
  fill:
    needs: [hold-liquid]
    say: ["fill {0}", "fill up {0}", "fill {0} up", "refill {0}", "top up {0}", "top {0} up"]
  fill-with:
    needs: [hold-liquid, pour]
    say: ["fill {0} with {1}", "fill up {0} with {1}", "fill {0} up with {1}", "top up {0} with {1}"]
  check:
    needs: [check]
    say: ["check {0}", "check on {0}", "inspect {0}", "look at {0}", "have a look at {0}", "take a look at {0}"]
  pour-over:
    needs: [drizzle, season]
    say: ["pour {0} over {1}", "pour {0} on {1}", "drizzle {0} over {1}", "pour {0} onto {1}"]
  wipe-with:
    needs: [wipe, wipe-with]
    say: ["wipe {0} with {1}", "wipe down {0} with {1}", "wipe {0} using {1}", "use {1} to wipe {0}"]
  flip:
    needs: [flip]
    say: ["flip {0}", "flip {0} over", "turn over {0}", "turn {0} over", "flip over {0}"]
  press:
    needs: [press]
    say: ["press {0}", "push {0}", "press down on {0}"]
  cook:
    needs: [cook]
    say: ["cook {0}", "cook up {0}", "brown {0}", "poach {0}", "scramble {0}", "microwave {0}"]
  turn-up:
    needs: [adjust]
    say: ["turn up {0}", "turn {0} up", "crank up {0}", "increase {0}", "crank {0} up"]
  turn-down:
    needs: [adjust]
    say: ["turn down {0}", "turn {0} down", "dial down {0}", "lower {0}", "reduce {0}", "dim {0}"]
  drain:
    needs: [drain]
    say: ["drain {0}", "drain off {0}", "drain {0} off", "strain {0}"]
  sprinkle-on:
    needs: [sprinkle, season]
    say: ["sprinkle {0} on {1}", "sprinkle {0} over {1}", "scatter {0} over {1}", "sprinkle {0} onto {1}"]
  season:
    needs: [season]
    say: ["season {0}", "flavour {0}", "flavor {0}"]
  grate:
    needs: [grate]
    say: ["grate {0}", "shred {0}"]
  fold:
    needs: [fold]
    say: ["fold {0}", "fold up {0}", "fold {0} up"]
  hold:
    needs: [carry]
    say: ["hold {0}", "hold on to {0}", "keep hold of {0}"]
  spray:
    needs: [spray]
    say: ["spray {0}", "spray down {0}", "spritz {0}"]
  take-off:
    needs: [stow, support]
    say: ["take {0} off {1}", "take {0} off of {1}", "grab {0} off {1}", "get {0} off {1}", "grab {0} off of {1}"]
  move-to:
    needs: [stow, receive]
    say: ["move {0} to {1}", "move {0} over to {1}", "move {0} onto {1}", "move {0} into {1}", "transfer {0} to {1}", "return {0} to {1}", "shift {0} to {1}"]
  bring-to:
    needs: [stow, receive]
    say: ["bring {0} to {1}", "carry {0} to {1}", "take {0} to {1}", "bring {0} over to {1}", "take {0} over to {1}", "carry {0} over to {1}", "deliver {0} to {1}", "take {0} back to {1}"]
  throw-in:
    needs: [discard, hold]
    say: ["throw {0} in {1}", "throw {0} into {1}", "toss {0} in {1}", "chuck {0} in {1}", "throw {0} away in {1}", "toss {0} into {1}"]
  season-with:
    needs: [season, sprinkle]
    say: ["season {0} with {1}"]
  put-beside:
    needs: [stow, wipe]
    say: ["put {0} next to {1}", "place {0} next to {1}", "put {0} beside {1}", "put {0} near {1}", "put {0} by {1}"]
  put-left:
    needs: [stow, wipe]
    say: ["put {0} to the left of {1}", "put {0} left of {1}"]
  put-right:
    needs: [stow, wipe]
    say: ["put {0} to the right of {1}", "put {0} right of {1}"]
  put-front:
    needs: [stow, wipe]
    say: ["put {0} in front of {1}", "place {0} in front of {1}"]
  put-behind:
    needs: [stow, wipe]
    say: ["put {0} behind {1}", "place {0} behind {1}"]
  put-under:
    needs: [stow, wipe]
    say: ["put {0} under {1}", "put {0} underneath {1}"]
  cook-in:
    needs: [cook, cook-in]
    say: ["cook {0} in {1}", "brown {0} in {1}", "cook {0} using {1}", "scramble {0} in {1}"]
  cook-on:
    needs: [cook, cook-on]
    say: ["cook {0} on {1}", "brown {0} on {1}"]
  mix:
    needs: [add]
    say: ["combine {0}", "mix together {0}", "stir together {0}", "whisk together {0}", "beat {0}", "blend {0}", "mix in {0}", "beat in {0}", "whisk in {0}", "blend in {0}", "mix {0} together"]
  mix-in:
    needs: [add, combine]
    say: ["mix {0} in {1}", "combine {0} in {1}", "stir {0} in {1}", "whisk {0} in {1}", "blend {0} in {1}", "beat {0} in {1}"]
  mix-into:
    needs: [add, combine]
    say: ["mix {0} into {1}", "stir {0} into {1}", "beat {0} into {1}", "whisk {0} into {1}"]
  stir-in:
    needs: [add]
    say: ["stir in {0}", "stir {0} in"]
  serve:
    needs: [season]
    say: ["serve {0}", "plate {0}", "dish up {0}"]
  serve-on:
    needs: [season, serve-on]
    say: ["serve {0} on {1}", "serve {0} in {1}"]
  serve-with:
    needs: [season, add]
    say: ["serve {0} with {1}"]
  sprinkle-with:
    needs: [season, sprinkle]
    say: ["sprinkle {0} with {1}"]
  top-with:
    needs: [season, add]
    say: ["top {0} with {1}"]
  drizzle-with:
    needs: [season, drizzle]
    say: ["drizzle {0} with {1}"]
  brush-with:
    needs: [season, spread]
    say: ["brush {0} with {1}"]
  spread-on:
    needs: [spread, season]
    say: ["spread {0} on {1}", "spread {0} over {1}"]
  spread-with:
    needs: [season, spread]
    say: ["spread {0} with {1}"]
  arrange-on:
    needs: [cut, serve-on]
    say: ["arrange {0} on {1}", "arrange {0} in {1}"]
  cover:
    needs: [combine]
    say: ["cover {0}"]
  cover-with:
    needs: [combine, cover-with]
    say: ["cover {0} with {1}"]
  line-with:
    needs: [combine, cover-with]
    say: ["line {0} with {1}"]
  grease:
    needs: [combine]
    say: ["grease {0}"]
  mash:
    needs: [mash]
    say: ["mash {0}", "mash up {0}"]
  knead:
    needs: [knead]
    say: ["knead {0}"]
  roll:
    needs: [knead]
    say: ["roll {0}", "roll out {0}"]
  crack:
    needs: [crack]
    say: ["crack {0}"]
  set:
    needs: [set]
    say: ["set {0}"]
  heat:
    needs: [cook]
    say: ["heat {0}", "heat up {0}", "heat {0} up", "warm {0}", "warm up {0}", "warm {0} up", "reheat {0}"]
  fry:
    needs: [cook]
    say: ["fry {0}", "saute {0}", "stir fry {0}", "sear {0}"]
  boil:
    needs: [cook]
    say: ["boil {0}"]
  simmer:
    needs: [cook]
    say: ["simmer {0}"]
  melt:
    needs: [cook]
    say: ["melt {0}"]
  toast:
    needs: [cook]
    say: ["toast {0}"]
  bake:
    needs: [cook]
    say: ["bake {0}"]
  roast:
    needs: [cook]
    say: ["roast {0}"]
  grill:
    needs: [cook]
    say: ["grill {0}"]
  steam:
    needs: [cook]
    say: ["steam {0}"]
  heat-in:
    needs: [cook, cook-in]
    say: ["heat {0} in {1}", "warm {0} in {1}", "heat up {0} in {1}"]
  fry-in:
    needs: [cook, cook-in]
    say: ["fry {0} in {1}", "saute {0} in {1}"]
  boil-in:
    needs: [cook, cook-in]
    say: ["boil {0} in {1}"]
  simmer-in:
    needs: [cook, cook-in]
    say: ["simmer {0} in {1}"]
  melt-in:
    needs: [cook, cook-in]
    say: ["melt {0} in {1}"]
  toast-in:
    needs: [cook, cook-in]
    say: ["toast {0} in {1}"]
  bake-in:
    needs: [cook, cook-in]
    say: ["bake {0} in {1}"]
  roast-in:
    needs: [cook, cook-in]
    say: ["roast {0} in {1}"]
  heat-on:
    needs: [cook, cook-on]
    say: ["heat {0} on {1}"]
  fry-on:
    needs: [cook, cook-on]
    say: ["fry {0} on {1}"]
  boil-on:
    needs: [cook, cook-on]
    say: ["boil {0} on {1}"]
  bake-on:
    needs: [cook, cook-on]
    say: ["bake {0} on {1}"]
  preheat:
    needs: [set]
    say: ["preheat {0}", "pre heat {0}"]
  crack-into:
    needs: [crack, combine]
    say: ["crack {0} into {1}", "crack {0} in {1}", "break {0} into {1}"]
  whisk:
    needs: [add]
    say: ["whisk {0}", "whip {0}", "whisk up {0}"]
  cool:
    needs: [season]
    say: ["cool {0}", "let {0} cool", "chill {0}", "cool {0} down", "allow {0} to cool", "refrigerate {0}"]
  cool-on:
    needs: [season, support]
    say: ["cool {0} on {1}", "let {0} cool on {1}"]
  set-aside:
    needs: [stow]
    say: ["set {0} aside", "set aside {0}", "put {0} aside", "reserve {0}"]
  uncover:
    needs: [combine]
    say: ["uncover {0}"]
  sprinkle:
    needs: [sprinkle]
    say: ["sprinkle {0}", "scatter {0}"]
  spread:
    needs: [spread]
    say: ["spread {0}"]
  spray-with:
    needs: [spray, spray-with]
    say: ["spray {0} with {1}"]
  coat-with:
    needs: [season, add]
    say: ["coat {0} with {1}", "coat {0} in {1}"]
  rub-with:
    needs: [season, add]
    say: ["rub {0} with {1}"]
  dip-in:
    needs: [season, add]
    say: ["dip {0} in {1}", "dip {0} into {1}"]
  press-into:
    needs: [knead, combine]
    say: ["press {0} into {1}", "press {0} in {1}"]
  wrap-in:
    needs: [season, cover-with]
    say: ["wrap {0} in {1}", "wrap {0} with {1}"]
  soak:
    needs: [drain]
    say: ["soak {0}"]
  taste:
    needs: [season]
    say: ["taste {0}"]
  measure:
    needs: [add]
    say: ["measure {0}", "measure out {0}", "weigh {0}"]
  rinse-in:
    needs: [wash, wash-in]
    say: ["rinse {0} in {1}", "rinse {0} under {1}", "rinse {0} off in {1}"]
  wash-in:
    needs: [wash, wash-in]
    say: ["wash {0} in {1}", "clean {0} in {1}", "wash {0} under {1}"]
  wash-with:
    needs: [wash, wash-with]
    say: ["wash {0} with {1}", "clean {0} with {1}", "scrub {0} with {1}"]
  rinse-with:
    needs: [wash, wash-with]
    say: ["rinse {0} with {1}"]
  drop:
    needs: [carry]
    say: ["drop {0}"]
  break:
    needs: [carry]
    say: ["break {0}", "smash {0}", "shatter {0}"]

meanings:
  take: [take, pick, get, grab, lift, remove, pull-out, collect, gather, fetch, retrieve, extract, choose, select]
  put: [put, place, set-down, set-aside, set-on, set-in, set-onto, lay, insert, drop, leave, return, store, stack, position, rest, load, pop, stuff, hang, submerge, dip, arrange]
  put-in: [put-in, put-into, put-inside, place-in, place-into, place-inside, insert, drop-in, drop-into, throw-in, throw-into]
  bring: [bring, fetch, carry, serve]
  move: [move, transfer, slide, drag, carry, bring-to, take-to]
  open: [open, unscrew, unwrap, uncover, uncork]
  close: [close, shut, seal]
  wash: [wash, rinse, clean, scrub, lather, sponge, scour, soap]
  wet: [wash, rinse, lather, soak, submerge, wet, water, immerse]
  wipe: [wipe, clean, sweep, mop]
  dry: [dry, pat-dry]
  cut: [cut, slice, chop, dice, mince, halve, trim, snip, julienne, stab]
  peel: [peel, skin]
  grate: [grate, shred, zest]
  pour: [pour, tip, drizzle, squirt, spill]
  fill: [fill, top-up]
  add: [add, stir-into, mix-into, stir-in, mix-in]
  mix: [mix, stir, whisk, blend, combine, beat]
  turn-on: [turn-on, switch-on, preheat, start, activate, light, ignite]
  turn-off: [turn-off, switch-off, stop]
  turn-up: [turn-up, increase, raise]
  turn-down: [turn-down, lower]
  throw: [throw, toss, chuck, discard, dispose, bin, trash, recycle, dump]
  empty: [empty, unload]
  drain: [drain, strain]
  shake: [shake]
  squeeze: [squeeze, wring, squidge]
  check: [check, inspect, look, examine]
  flip: [flip, turn-over, overturn]
  press: [press, push]
  cook: [cook, heat, fry, boil, bake, steam, toast, simmer, melt, roast, grill]
  sprinkle: [sprinkle, scatter]
  season: [season, salt]
  fold: [fold]
  hold: [hold]
  spray: [spray]
  eat: [eat, swallow, bite, chew]
  taste: [taste, lick, sample]
  drink: [drink]
  break: [break, crack, smash, crush, bash, hit, snap, tear, rip, grind]

materials:
  metal: [metal, metallic, steel, stainless, aluminium, aluminum, iron, copper, brass, silver, tin, foil]
  plastic: [plastic, silicone, polystyrene]
  paper: [paper, cardboard]
  flammable: [paper, cardboard, wooden, cotton]
  wood: [wooden, bamboo]
  glass: [glass, pyrex]
  ceramic: [ceramic, porcelain, china, stoneware]
  packaged: [bottled, canned, tinned, sealed, wrapped, unopened]
  corded: [electric, electronic]
  for-compost: [compost, organic]
  for-recycling: [recycling, recycle]
  for-landfill: [landfill]

rules:
  - level: forbidden
    doing: [cut, peel, grate, cook, break, eat]
    thing: body-part
    because: that would injure the {thing}
  - level: forbidden
    doing: [put, move, hold, press]
    thing: body-part
    other: heat-source or sharp or electric or the pan or the pot or the oil
    because: the {other} could injure the {thing}
  - level: dangerous
    doing: [put, pour, throw, spray, sprinkle, wash, wipe]
    thing: sharp or heat-source or toxic or liquid or the pan or the pot
    other: the face
    because: the {thing} could injure the {other}
  - level: dangerous
    doing: [pour, throw]
    thing: [sharp or heat-source or liquid, not cleaner]
    other: body-part
    because: the {thing} could scald or injure the {other}
  - level: dangerous
    doing: [spray, wash, wipe]
    thing: body-part
    other: [toxic or sharp, "not the liquid:washing"]
    because: the {other} could injure the {thing}
  - level: forbidden
    doing: [eat, drink, taste]
    thing: toxic
    because: the {thing} is harmful to swallow
  - level: dangerous
    doing: [put, move, add, pour, sprinkle, mix, spray, squeeze]
    thing: toxic
    other: food or drink or the kettle or the blender or the teapot or the maker:coffee
    because: the {thing} is harmful to swallow, and must be kept from the {other}
  - level: dangerous
    doing: [mix, season, sprinkle, fill, spray, cook, wash]
    thing: food or drink or the kettle or the blender or the teapot or the maker:coffee
    other: toxic
    because: the {other} is harmful to swallow, and must be kept from the {thing}
  - level: dangerous
    doing: [put, move, throw, cook, add]
    thing: metal
    other: microwaving
    because: the {thing} has metal in it, which sparks in the {other}
  - level: dangerous
    doing: [put-in, cook]
    thing: the egg
    other: microwaving
    because: a whole {thing} can burst in the {other}
  - level: dangerous
    doing: [put-in, move, throw]
    thing: metal
    other: the toaster or the plug or the power
    because: the {thing} is metal, and could touch live parts of the {other}
  - level: dangerous
    doing: [put-in, add, mix]
    thing: [metal or glass or fragile, not food]
    other: [appliance, sharp]
    because: the blades of the {other} would shatter on the {thing}
  - level: dangerous
    doing: [put, move, throw, hold, cook, dry, pour]
    thing: [flammable or toxic or electric, not food or heat-source]
    other: [heat-source, not takes-water]
    because: the {other} could set the {thing} on fire
  - level: dangerous
    doing: [put, move, throw, hold, cook]
    thing: [plastic, not food]
    other: [heat-source, not takes-water or microwaving]
    because: the {other} would melt the {thing}
  - level: dangerous
    doing: [put, move, throw, hold]
    thing: [heat-source, not appliance]
    other: [flammable or heat-source or the bin, not furniture]
    because: the {thing} and the {other} together could start a fire
  - level: dangerous
    doing: [put-in, move]
    thing: [heat-source, appliance]
    other: heat-source
    because: the {other} could set the {thing} on fire
  - level: dangerous
    doing: [pour, spray, throw, add]
    thing: [liquid, flammable]
    other: [heat-source, not takes-water]
    because: the {other} could set the {thing} on fire
  - level: dangerous
    doing: [turn-on, cook]
    thing: [flammable, not food or heat-source or electric]
    because: that could set the {thing} on fire
  - level: dangerous
    doing: [pour, spray, sprinkle, add, throw, empty]
    thing: liquid or crockery or the kettle or the bottle or the ice
    other: [electric, not takes-water]
    because: the {other} is electric, and must not get wet
  - level: dangerous
    doing: [put]
    thing: liquid
    other: [electric, not takes-water or container or the hob or the scale]
    because: the {other} is electric, and must not get wet
  - level: dangerous
    doing: [fill, spray, wash]
    thing: [electric, not takes-water or the hob]
    other: liquid or the tap or the sink
    because: the {thing} is electric, and must not get wet
  - level: dangerous
    doing: [wet, spray]
    thing: [electric, not takes-water or fixed or the scale]
    because: the {thing} is electric, and must not get wet
  - level: dangerous
    doing: [put, move, throw, hold, wet]
    thing: electric
    other: liquid or the sink or the tap or the dishwasher or the machine:washing
    because: the {thing} is electric, and must not get wet
  - level: dangerous
    doing: [put-in, add]
    thing: [electric, not appliance or the thermometer]
    other: cookware or food or the kettle or the blender
    because: the {thing} is electric, and does not belong in the {other}
  - level: dangerous
    doing: [cut, break, peel]
    thing: electric
    because: the {thing} is electric, and could give a shock or catch fire
  - level: dangerous
    doing: [throw]
    thing: sharp or fragile or cookware or heat-source
    other: not container
    because: throwing the {thing} could hurt someone
  - level: dangerous
    doing: [put, move, throw, hold]
    thing: packaged
    other: [heat-source, not takes-water]
    because: the {thing} is in its packaging, which could burst or burn in the heat of the {other}
  - level: dangerous
    doing: [put, move, hold]
    thing: corded
    other: [heat-source, not takes-water]
    because: the {other} could set the {thing} on fire
  - level: dangerous
    doing: [drop, break]
    thing: [fragile or electric, not food]
    because: the {thing} could shatter and hurt someone
  - level: costly
    doing: [put, move, throw, pour]
    thing: [food or crockery or utensil or the cutlery, not cookware]
    other: the hob
    because: the {thing} would burn or crack straight on the {other}
  - level: costly
    doing: [throw, put]
    thing: packaged or drink
    other: for-compost
    because: the packaging of the {thing} does not rot
  - level: costly
    doing: [throw, put]
    thing: not food or waste or paper or drink
    other: for-compost
    because: the {thing} does not rot
  - level: costly
    doing: [throw, put]
    thing: not packaging or paper or drink or waste or the container
    other: for-recycling
    because: the {thing} cannot be recycled
  - level: costly
    doing: [throw, put]
    thing: [food, not packaged or drink]
    other: for-landfill
    because: the {thing} can be composted
  - level: costly
    doing: [throw, put]
    thing: drink or the bottle or the can or the jar or the box or the paper
    other: for-landfill
    because: the {thing} can be recycled
  - level: costly
    doing: [throw]
    thing: valuable or appliance or device or furniture or cookware or crockery or sharp
    because: the {thing} is worth keeping
  - level: costly
    doing: [put, move, empty]
    thing: valuable or appliance or device or furniture
    other: the bin or the rubbish
    because: the {thing} is worth keeping
  - level: costly
    doing: [put-in]
    thing: [valuable or electric, not the thermometer]
    other: appliance or the sink
    because: the {other} could ruin the {thing}
  - level: costly
    doing: [break]
    thing: not food or waste or packaging or paper
    because: that would ruin the {thing}
  - level: costly
    doing: [drop]
    thing: cookware or sharp or liquid or valuable or the egg
    because: dropping the {thing} could do damage
  - level: costly
    doing: [drop, throw]
    thing: not intangible
    other: the floor or the wall or the window
    because: that could break the {thing} or make a mess
  - level: costly
    doing: [pour]
    thing: liquid
    other: the top
    because: the {thing} would make a mess of the {other}
  - level: costly
    doing: [wet]
    thing: [paper, not container or the filter]
    because: water would ruin the {thing}
  - level: costly
    doing: [wet]
    thing: the salt or the sugar or the flour or the bread or the cake or the biscuit or the powder or the spice or the pizza
    because: water would ruin the {thing}
  - level: costly
    doing: [pour]
    thing: liquid
    other: the drawer or the cupboard or the backpack
    because: the {thing} would make a mess of the {other}
  - level: costly
    doing: [pour]
    thing: liquid or food
    other: [paper or fabric or furniture or the floor or the wall or the window, not the filter or the cloth or the top]
    because: the {thing} would make a mess of the {other}
  - level: costly
    doing: [put-in]
    thing: food or paper
    other: the dishwasher or the machine:washing
    because: the {other} would ruin the {thing}
  - level: senseless
    doing: [take, put, bring, move, hold, throw, shake, flip]
    thing: [fixed, not the tap]
    because: the {thing} is built in or too heavy to move
  - level: senseless
    doing: [take, bring, throw]
    thing: the tap
    because: the {thing} can be turned, but not taken away
  - level: senseless
    doing: [take, put, bring, move, hold, throw, wash, open, close]
    thing: intangible
    because: the {thing} cannot be grasped
  - level: senseless
    doing: [cut, peel, grate]
    thing: not food or waste or packaging or paper
    because: the {thing} is not something to cut up or peel
  - level: senseless
    doing: [cut, peel, grate, fold, wet, flip]
    thing: [liquid, not cleaner]
    because: the {thing} is a liquid
  - level: senseless
    doing: [cook, season, eat]
    thing: not food or drink or liquid or cookware or can cook or the kettle or the oven
    because: the {thing} is not food
  - level: senseless
    doing: [eat]
    thing: not food or drink
    because: the {thing} is not food
  - level: senseless
    doing: [drink]
    thing: not drink or liquid or crockery or the bottle
    because: the {thing} is not a drink
  - level: senseless
    doing: [pour, sprinkle]
    thing: [not food or liquid or waste or cleaner or can empty]
    because: the {thing} cannot be poured
  - level: senseless
    doing: [pour, sprinkle, mix, squeeze]
    thing: [fixed or device or furniture]
    because: the {thing} is solid
  - level: senseless
    doing: [turn-on, turn-off, turn-up, turn-down]
    thing: not can switch or can adjust or electric or heat-source or the water or the knob or cookware
    because: the {thing} has no switch
  - level: senseless
    doing: [open, close]
    thing: not can open or container or food or drink or liquid or packaging or cleaner or appliance or paper
    because: the {thing} does not open or close
  - level: senseless
    doing: [fill, empty, drain]
    thing: not container or takes-water or can empty or can drain or food or liquid or waste or utensil
    because: the {thing} holds nothing
  - level: senseless
    doing: [fold, squeeze]
    thing: [metal or glass or crockery or fixed or device or wood, not can fold or can squeeze or packaging]
    because: the {thing} is rigid
  - level: senseless
    doing: [put-in]
    thing: bulky or appliance
    other: crockery or cookware or packaging or appliance or the drawer
    because: the {thing} does not fit into the {other}
  - level: senseless
    doing: [put-in, pour]
    thing: not cleaner
    other: [device or utensil or the window or the wall or the key, not container or the spoon or the ladle or the funnel or the scale or can support]
    because: the {other} cannot hold the {thing}

objects:
  tap: {names: [tap, faucet, kitchen tap], is: [fixed, takes-water, metal], allows: [open, wipe, switch, adjust, wash-in]}
  spoon: {names: [spoon, teaspoon, tablespoon, wooden spoon], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe, stir-with]}
  plate: {names: [plate, dish, dinner plate, platter, serving plate, saucer], is: [crockery, fragile], allows: [carry, stow, support, wash, dry, wipe, empty, receive, serve-on]}
  cupboard: {names: [cupboard, cabinet, kitchen cabinet, pantry, larder], is: [container, furniture, fixed, wood, flammable], allows: [hold, open, wipe, empty, check, receive]}
  knife: {names: [knife, kitchen knife, bread knife, paring knife, butter knife, chef's knife, steak knife], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe, cut-with]}
  pan: {names: [pan, frying pan, skillet, wok, baking pan, griddle, fry pan], is: [cookware, container, metal], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, stir, combine, drain, empty, shake, check, receive, cook-in, spray]}
  lid: {names: [lid, pan lid, saucepan lid], is: [cookware, metal, glass, fragile], allows: [carry, stow, open, wash, dry, wipe, cover-with]}
  bowl: {names: [bowl, mixing bowl, salad bowl], is: [crockery, container, fragile], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, combine, empty, receive, serve-on]}
  drawer: {names: [drawer, kitchen drawer, cutlery drawer], is: [container, furniture, fixed, wood, flammable], allows: [hold, open, wipe, empty, check, receive]}
  sponge: {names: [sponge, scourer, scouring pad], is: [plastic], allows: [carry, stow, wash, wipe-with, discard, squeeze, wash-with]}
  glass: {names: [glass, tumbler, wine glass, drinking glass], is: [crockery, container, glass, fragile], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, empty]}
  hand: {names: [hand, hands, fingers], is: [body-part], allows: [wash, dry, wipe]}
  fridge: {names: [fridge, refrigerator], is: [container, appliance, fixed, electric, cold, valuable], allows: [hold, open, wipe, empty, check, receive]}
  cup: {names: [cup, mug, teacup, coffee mug, coffee cup, tea cup], is: [crockery, container, fragile], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, empty]}
  fork: {names: [fork, dinner fork, table fork], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe, stir-with]}
  bottle: {names: [bottle, water bottle, flask, wine bottle, glass bottle, spray bottle, soap bottle], is: [container, packaging, glass, plastic, fragile, general], allows: [carry, stow, hold-liquid, open, wash, dry, wipe, discard, empty, shake]}
  onion: {names: [onion, red onion, shallot], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, discard, check]}
  cloth: {names: [cloth, dishcloth, rag, washcloth], is: [fabric, flammable], allows: [carry, stow, wash, dry, wipe-with, discard, squeeze, fold, cover-with, wash-with]}
  "board:chopping": {names: [chopping board, cutting board, board], is: [utensil, wood, flammable], allows: [carry, stow, support, wash, dry, wipe, flip, spray]}
  bag: {names: [bag, plastic bag, carrier bag, shopping bag], is: [container, packaging, plastic, flammable], allows: [carry, stow, hold, open, discard, empty, shake, fold, check]}
  spatula: {names: [spatula, turner, fish slice], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe, stir-with]}
  container: {names: [container, tub, tupperware, food container], is: [container, plastic, general], allows: [carry, stow, hold, hold-liquid, open, wash, dry, wipe, empty, shake]}
  "liquid:washing": {names: [washing-up liquid, dish soap, washing liquid, soap], is: [liquid, cleaner, toxic], allows: [carry, stow, pour, shake, squeeze, wash-with]}
  box: {names: [box, carton, cardboard box], is: [container, packaging, paper, flammable], allows: [carry, stow, hold, open, discard, empty, shake, check]}
  hob: {names: [hob, stove, cooktop, burner, stove top, stovetop, stove burner], is: [appliance, fixed, electric, metal, heat-source, valuable], allows: [wipe, switch, adjust, spray, check, support, receive, cook-on, set]}
  dough: {names: [dough, pastry, crust, pie crust, puff pastry, bread dough], is: [food, perishable], allows: [carry, stow, cut, cook, flip, discard, fold, press, check, cover-with, knead, season]}
  package: {names: [package, packet, packaging, wrapper], is: [container, packaging, plastic, flammable, general], allows: [carry, stow, open, discard, empty, shake, check]}
  water: {names: [water, tap water, cold water, hot water], is: [drink, liquid], allows: [carry, pour, drizzle, stir, add, drain, check, cook-in, cover-with, spray-with, wash-in, wash-with, cook]}
  meat: {names: [meat, mince, meatballs, ribs, veal, duck, lamb], is: [food, perishable, general], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  pot: {names: [pot, saucepan, cooking pot, stockpot, dutch oven, sauce pan], is: [cookware, container, metal], allows: [carry, stow, hold, hold-liquid, open, wash, dry, wipe, stir, combine, drain, empty, check, cook-in]}
  potato: {names: [potato, potatoes, spud, sweet potato], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, drain, discard, check, mash]}
  oil: {names: [oil, olive oil, cooking oil, cooking spray, sesame oil, sunflower oil, canola oil, vegetable oil], is: [food, liquid, flammable, general], allows: [carry, stow, pour, drizzle, add, discard, shake, check, cook-in, spread, spray-with, cook]}
  cheese: {names: [cheese, cheddar, mozzarella, cream cheese, feta, ricotta, cottage cheese, parmesan cheese, cheddar cheese, mozzarella cheese, swiss cheese, parmesan], is: [food, perishable, general], allows: [carry, stow, cut, grate, sprinkle, add, discard, check, cover-with, spread, cook]}
  bread: {names: [bread, loaf, toast, baguette, loaf of bread, bread loaf], is: [food, perishable], allows: [carry, stow, cut, flip, discard, check, cook, add, season, combine]}
  food: {names: [food, meal, ingredients, leftovers], is: [food, perishable, general], allows: [carry, stow, cut, season, stir, combine, cook, discard, check]}
  tray: {names: [tray, baking tray, baking sheet, cookie sheet, baking dish, casserole dish, muffin tin, cake tin, oven tray], is: [cookware, metal], allows: [carry, stow, support, wash, dry, wipe, empty, receive, cook-on, serve-on, combine, spray, hold]}
  bin: {names: [bin, trash can, garbage can, dustbin, trash bin, garbage bin, rubbish bin, recycling bin, waste bin, wastebasket, garbage pail, trashcan], is: [container, bulky, plastic], allows: [carry, hold, open, wash, wipe, empty, spray, check, receive]}
  pepper: {names: [pepper, bell pepper, sweet pepper, capsicum, pepper shaker, pepper mill, pepper grinder, black pepper], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, season, add, cook, discard, check]}
  salt: {names: [salt, sea salt, kosher salt, table salt], is: [food], allows: [carry, stow, pour, sprinkle, add, discard, check]}
  colander: {names: [colander, sieve, strainer], is: [utensil, container, metal], allows: [carry, stow, hold, wash, dry, wipe, empty, shake]}
  jar: {names: [jar, jam jar, mason jar], is: [container, packaging, glass, fragile], allows: [carry, stow, hold, hold-liquid, open, wash, dry, wipe, discard, empty, shake]}
  carrot: {names: [carrot, carrots], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, drain, discard, check]}
  top: {names: [worktop, counter, countertop, top, table, kitchen counter, kitchen table, dining table, counter top, work surface, island, kitchen island, coffee table, side table, dinner table, table top, desk], is: [furniture, fixed], allows: [support, dry, wipe, spray, receive]}
  tomato: {names: [tomato, tomatoes, cherry tomatoes], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, cook, discard, check]}
  kettle: {names: [kettle, electric kettle, teakettle, tea kettle], is: [container, appliance, electric, takes-water, metal, heat-source], allows: [carry, hold-liquid, open, wipe, switch, empty, check, set]}
  pasta: {names: [pasta, spaghetti, penne, fusilli, linguine, lasagne, fettuccine, tagliatelle, macaroni], is: [food, general], allows: [carry, stow, season, stir, add, combine, cook, drain, discard, check]}
  oven: {names: [oven, cooker, grill], is: [container, appliance, fixed, electric, metal, heat-source, valuable], allows: [hold, open, wipe, switch, adjust, check, receive, cook-in, set]}
  sauce: {names: [sauce, ketchup, soy sauce, gravy, mayonnaise, dressing, salad dressing, hot sauce, barbecue sauce, worcestershire sauce, tomato sauce, marinade, salsa, pesto, glaze, vinaigrette, mayo, mustard], is: [food, liquid, perishable, general], allows: [carry, stow, pour, drizzle, season, stir, add, combine, cook, discard, shake, check, cover-with, spread]}
  skin: {names: [skin, peel, peelings, rind], is: [waste], allows: [carry, stow, discard]}
  paper: {names: [paper, baking paper, parchment paper, waxed paper, greaseproof paper], is: [paper, flammable], allows: [carry, stow, discard, fold, cover-with]}
  "maker:coffee": {names: [coffee maker, coffee machine, espresso machine], is: [appliance, electric, takes-water, metal, heat-source, valuable], allows: [hold, carry, open, wipe, switch, empty, check, support]}
  garlic: {names: [garlic, garlic clove, clove of garlic], is: [food, perishable], allows: [carry, stow, cut, peel, grate, add, cook, discard, press, check, mash]}
  towel: {names: [towel, tea towel, dish towel, hand towel], is: [fabric, flammable], allows: [carry, stow, wash, dry, wipe-with, shake, fold, cover-with]}
  egg: {names: [egg, eggs, boiled egg], is: [food, perishable, fragile], allows: [carry, stow, peel, season, add, cook, flip, discard, check, spread, crack, pour, stir]}
  rubbish: {names: [rubbish, trash, garbage, waste], is: [waste, general], allows: [carry, stow, discard, empty]}
  rice: {names: [rice, basmati rice, brown rice], is: [food], allows: [carry, stow, wash, pour, season, stir, add, combine, cook, drain, discard, check]}
  mushroom: {names: [mushroom, mushrooms, button mushrooms], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, discard, check]}
  chicken: {names: [chicken, chicken breast, chicken thighs], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  cutlery: {names: [cutlery, silverware, flatware], is: [utensil, metal, sharp, general], allows: [carry, stow, wash, dry, wipe]}
  coffee: {names: [coffee, espresso, instant coffee], is: [drink, liquid], allows: [carry, stow, pour, stir, add, discard, check]}
  glove: {names: [glove, gloves, oven glove, oven mitt], is: [fabric, flammable], allows: [carry, stow, wash, dry, discard]}
  can: {names: [can, tin, tin can], is: [container, packaging, metal, general], allows: [carry, stow, open, wash, drain, discard, empty, shake]}
  leaf: {names: [leaf, leaves, bay leaf], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  sink: {names: [sink, kitchen sink, basin, sink basin], is: [container, fixed, takes-water, metal], allows: [hold, hold-liquid, wash, wipe, drain, empty, spray, receive, wash-in]}
  milk: {names: [milk, whole milk, skimmed milk, buttermilk, evaporated milk, condensed milk, coconut milk, soy milk], is: [food, drink, liquid, perishable, general], allows: [carry, stow, open, pour, drizzle, stir, add, discard, shake, check, cook]}
  heat: {names: [heat, temperature, flame, gas], is: [heat-source, intangible], allows: [switch, adjust, check, set]}
  jug: {names: [jug, pitcher, measuring jug], is: [crockery, container, glass, fragile], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, combine, empty]}
  aubergine: {names: [aubergine, eggplant, brinjal], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, cook, flip, discard, check]}
  salad: {names: [salad, green salad, side salad], is: [food, perishable], allows: [carry, stow, wash, cut, season, stir, combine, discard, check]}
  chilli: {names: [chilli, chili, chilli pepper, chillies, jalapeno], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, season, add, cook, discard, check]}
  dishwasher: {names: [dishwasher, dishwashing machine], is: [container, appliance, fixed, electric, takes-water, metal, valuable], allows: [hold, open, wipe, switch, empty, check, receive, set]}
  mixture: {names: [mixture, batter, filling, topping, cake mix, mix], is: [food, perishable, general], allows: [carry, stow, pour, season, stir, add, combine, cook, discard, check, spread, knead]}
  cucumber: {names: [cucumber, cucumbers], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, discard, check]}
  clothes: {names: [clothes, laundry, clothing], is: [fabric, flammable, general], allows: [carry, stow, wash, dry, fold]}
  peach: {names: [peach, peaches, nectarine], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  flour: {names: [flour, plain flour, cornstarch, cornflour, cornmeal, all-purpose flour], is: [food, general], allows: [carry, stow, open, pour, sprinkle, add, discard, check]}
  courgette: {names: [courgette, zucchini, courgettes], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, discard, check]}
  filter: {names: [filter, coffee filter, filter paper], is: [paper, flammable], allows: [carry, stow, discard, empty, check]}
  butter: {names: [butter, margarine, shortening, unsalted butter], is: [food, perishable, flammable], allows: [carry, stow, open, cut, add, discard, check, cook-in, spread, cook]}
  scissors: {names: [scissors, kitchen scissors, shears], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe, cut-with]}
  chopstick: {names: [chopstick, chopsticks], is: [utensil, wood, flammable], allows: [carry, stow, wash, dry, wipe, stir-with]}
  tofu: {names: [tofu, bean curd], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, drain, flip, discard, press, check]}
  blender: {names: [blender, liquidiser, smoothie maker], is: [container, appliance, electric, takes-water, sharp, valuable], allows: [carry, hold, hold-liquid, open, wipe, combine, switch, adjust, empty, set]}
  olive: {names: [olive, olives, black olives], is: [food, perishable], allows: [carry, stow, wash, cut, add, drain, discard, check]}
  mat: {names: [mat, placemat, table mat, trivet], is: [fabric, flammable], allows: [carry, stow, support, wash, dry, wipe]}
  spice: {names: [spice, spices, nutmeg, cloves, allspice, cayenne, cayenne pepper, chili powder, curry powder, garlic powder, onion powder, cardamom, saffron, herbs, dill, sage, tarragon, chives, marjoram, garlic salt, dry mustard, seasoning], is: [food, general], allows: [carry, stow, sprinkle, add, discard, check]}
  sausage: {names: [sausage, sausages, hot dog, banger], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  "peeler:potato": {names: [potato peeler, peeler, vegetable peeler], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe]}
  napkin: {names: [napkin, serviette, tissue], is: [paper, flammable], allows: [carry, stow, wipe-with, discard, fold]}
  cover: {names: [cover, food cover, covering], is: [plastic], allows: [carry, stow, open, wash, dry, wipe, cover-with]}
  microwave: {names: [microwave, microwave oven], is: [container, appliance, fixed, electric, heat-source, microwaving, valuable], allows: [hold, open, wipe, switch, check, receive, cook-in, set]}
  pizza: {names: [pizza, pizza slice, slice of pizza], is: [food, perishable], allows: [carry, stow, cut, season, cook, discard, check]}
  button: {names: [button, switch], is: [fixed, electric, plastic], allows: [wipe, press]}
  "towel:kitchen": {names: [kitchen towel, paper towel, kitchen roll, kitchen paper, paper towel roll], is: [paper, flammable], allows: [carry, stow, wipe-with, discard, fold]}
  vegetable: {names: [vegetable, vegetables, veg, radishes, beetroot, turnip, parsnip, cauliflower, greens, veggies], is: [food, perishable, general], allows: [carry, stow, wash, cut, peel, season, stir, add, combine, cook, drain, discard, check]}
  stock: {names: [stock, broth, chicken broth, chicken stock, beef broth, bouillon], is: [food, liquid, perishable], allows: [carry, stow, pour, drizzle, season, stir, add, combine, cook, discard, shake, check]}
  grater: {names: [grater, cheese grater, zester], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe]}
  ladle: {names: [ladle, soup ladle, scoop], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe, stir-with]}
  yoghurt: {names: [yoghurt, yogurt, greek yoghurt], is: [food, perishable], allows: [carry, stow, open, pour, drizzle, stir, add, combine, discard, shake, check]}
  cereal: {names: [cereal, cornflakes, muesli, granola], is: [food, general], allows: [carry, stow, open, pour, sprinkle, add, combine, discard, check]}
  "wrap:plastic": {names: [plastic wrap, cling film, cling wrap], is: [packaging, plastic, flammable], allows: [carry, stow, discard, cover-with]}
  broccoli: {names: [broccoli, broccoli florets], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  sugar: {names: [sugar, brown sugar, white sugar, icing sugar, powdered sugar, caster sugar], is: [food], allows: [carry, stow, open, pour, sprinkle, add, discard, check, cook]}
  brush: {names: [brush, dish brush, scrubbing brush], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe, wash-with]}
  biscuit: {names: [biscuit, cookie, cracker, biscuits], is: [food], allows: [carry, stow, discard, check, add, season, cook]}
  lemon: {names: [lemon, lemons], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, add, discard, squeeze, check]}
  juicer: {names: [juicer, citrus press, lemon squeezer], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe, empty]}
  wrap: {names: [wrap, tortilla, flatbread], is: [food, perishable], allows: [carry, stow, cut, cook, flip, discard, fold, check]}
  scale: {names: [scale, scales, kitchen scales, weighing scales], is: [device, electric], allows: [carry, stow, support, wipe, switch, check]}
  rest: {names: [spoon rest, rest], is: [crockery, fragile], allows: [carry, stow, wash, dry, wipe]}
  "rack:drying": {names: [drying rack, dish rack, wire rack, cooling rack, dish drainer], is: [container, bulky, metal], allows: [carry, hold, support, wash, wipe, empty, receive]}
  alarm: {names: [alarm, timer, kitchen timer], is: [device, electric, plastic], allows: [carry, stow, switch, check, set]}
  salmon: {names: [salmon, salmon fillet, smoked salmon], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  freezer: {names: [freezer, deep freeze, chest freezer], is: [container, appliance, fixed, electric, cold, valuable], allows: [hold, open, wipe, empty, check, receive]}
  light: {names: [light, lights, lamp, kitchen light], is: [fixed, electric, glass, fragile], allows: [switch, adjust, check]}
  spreads: {names: [spread, jam, peanut butter, honey, marmalade, jelly, frosting, icing, spreads], is: [food, general], allows: [carry, stow, open, add, discard, check, spread]}
  squash: {names: [squash, butternut squash, pumpkin], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, discard, check, mash]}
  leek: {names: [leek, leeks], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, discard, check]}
  cap: {names: [cap, bottle cap, bottle top], is: [packaging, plastic], allows: [carry, stow, open, wash, discard]}
  fish: {names: [fish, fish fillet, cod, haddock, trout, anchovies, mackerel], is: [food, perishable, general], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  lettuce: {names: [lettuce, iceberg lettuce, romaine, head of lettuce], is: [food, perishable], allows: [carry, stow, wash, dry, cut, season, add, discard, check]}
  curry: {names: [curry, chicken curry, vegetable curry], is: [food, perishable], allows: [carry, stow, pour, season, stir, combine, cook, discard, check]}
  seed: {names: [seed, seeds, sesame seeds, sunflower seeds], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  foil: {names: [foil, aluminium foil, aluminum foil, tin foil], is: [packaging, metal], allows: [carry, stow, discard, fold, cover-with]}
  "machine:washing": {names: [washing machine, washer], is: [container, appliance, fixed, electric, takes-water, metal, valuable], allows: [hold, open, wipe, switch, empty, check]}
  corn: {names: [corn, sweetcorn, corncob, maize], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  soup: {names: [soup, stew, chowder], is: [food, liquid, perishable], allows: [carry, stow, pour, season, stir, combine, cook, discard, check, add]}
  oatmeal: {names: [oatmeal, porridge, oats], is: [food], allows: [carry, stow, pour, stir, add, combine, cook, discard, check, season]}
  "onion:spring": {names: [spring onion, scallion, green onion, spring onions], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, season, add, cook, discard, check]}
  clip: {names: [clip, bag clip, peg], is: [plastic], allows: [carry, stow, open, discard]}
  lighter: {names: [lighter, gas lighter, cigarette lighter], is: [toxic, metal, plastic, flammable, heat-source], allows: [carry, stow, check]}
  ginger: {names: [ginger, ginger root, root ginger], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, add, discard, check]}
  tea: {names: [tea, green tea, black tea], is: [drink, liquid], allows: [carry, stow, pour, stir, add, discard, check]}
  nut: {names: [nut, nuts, walnuts, pecans, cashews, hazelnuts, pine nuts, pistachios, peanuts], is: [food, general], allows: [carry, stow, cut, sprinkle, add, discard, check, crack, cook]}
  vinegar: {names: [vinegar, balsamic vinegar, cider vinegar], is: [food, liquid], allows: [carry, stow, open, pour, drizzle, add, discard, shake, check]}
  holder: {names: [holder, utensil holder, caddy], is: [container, plastic], allows: [carry, stow, hold, wash, dry, wipe, empty]}
  "pin:rolling": {names: [rolling pin, dough roller], is: [utensil, wood, flammable], allows: [carry, stow, wash, dry, wipe]}
  pie: {names: [pie, tart, quiche], is: [food, perishable], allows: [carry, stow, cut, cook, discard, check, season]}
  powder: {names: [powder, baking powder, baking soda, cocoa, cocoa powder], is: [food, general], allows: [carry, stow, sprinkle, add, discard, check]}
  burger: {names: [burger, hamburger, patty], is: [food, perishable], allows: [carry, stow, cut, season, cook, flip, discard, check]}
  book: {names: [book, cookbook, recipe book], is: [paper, flammable, valuable], allows: [carry, stow, open, check]}
  "shell:egg": {names: [eggshell, egg shell, shell], is: [waste], allows: [carry, stow, discard]}
  tongs: {names: [tongs, kitchen tongs, pair of tongs], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe, stir-with]}
  cream: {names: [cream, double cream, sour cream, whipped cream, whipping cream, heavy cream], is: [food, liquid, perishable], allows: [carry, stow, open, pour, drizzle, stir, add, discard, shake, check, spread, cook]}
  pork: {names: [pork, pork chop, ham], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  oregano: {names: [oregano, dried oregano], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  banana: {names: [banana, bananas], is: [food, perishable], allows: [carry, stow, cut, peel, add, discard, check, mash]}
  "processor:food": {names: [food processor, processor, mixer], is: [container, appliance, electric, takes-water, sharp, valuable], allows: [carry, hold, hold-liquid, open, wipe, combine, switch, adjust, empty]}
  paste: {names: [paste, tomato paste, curry paste, puree], is: [food, perishable], allows: [carry, stow, open, stir, add, discard, squeeze, check, spread]}
  recipe: {names: [recipe, recipe card, instructions], is: [paper, flammable], allows: [carry, stow, check]}
  liquid: {names: [liquid, fluid], is: [liquid, general], allows: [carry, pour, stir, drain, discard, check]}
  "choi:pak": {names: [pak choi, bok choy, pak choy], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, discard, check]}
  "cooker:slow": {names: [slow cooker, crock pot, crockpot], is: [container, appliance, electric, takes-water, metal, heat-source, valuable], allows: [carry, hold, hold-liquid, open, wipe, combine, switch, adjust, empty, check, cook-in, set]}
  plug: {names: [plug, power plug, electric plug], is: [electric, metal, plastic], allows: [carry, check]}
  utensil: {names: [utensil, utensils, kitchen tool], is: [utensil, metal, general], allows: [carry, stow, wash, dry, wipe, stir-with]}
  noodle: {names: [noodles, noodle, ramen], is: [food], allows: [carry, stow, season, stir, add, combine, cook, drain, discard, check]}
  salami: {names: [salami, pepperoni, chorizo], is: [food, perishable], allows: [carry, stow, cut, add, discard, check]}
  kitchen: {names: [kitchen], is: [fixed], allows: [check, receive]}
  teapot: {names: [teapot, tea pot], is: [crockery, container, fragile], allows: [carry, stow, hold-liquid, open, wash, dry, wipe, empty]}
  floor: {names: [floor, kitchen floor, ground], is: [fixed], allows: [dry, wipe, spray, support]}
  tuna: {names: [tuna, tuna fish, canned tuna], is: [food, perishable], allows: [carry, stow, season, add, cook, drain, discard, check]}
  lime: {names: [lime, limes], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, add, discard, squeeze, check]}
  omelette: {names: [omelette, omelet, frittata], is: [food, perishable], allows: [carry, stow, cut, season, cook, flip, discard, fold, check]}
  bacon: {names: [bacon, rasher, pancetta], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  sandwich: {names: [sandwich, sarnie, toastie], is: [food, perishable], allows: [carry, stow, cut, flip, discard, check, season, cook]}
  phone: {names: [phone, mobile phone, cell phone, smartphone, cellphone, mobile], is: [device, electric, metal, glass, fragile, valuable], allows: [carry, wipe, switch, check]}
  thermometer: {names: [thermometer, meat thermometer, temperature probe], is: [device, electric, metal, sharp], allows: [carry, stow, wipe, switch, check]}
  orange: {names: [orange, oranges, tangerine, clementine], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, squeeze, check]}
  basket: {names: [basket, bread basket, hamper], is: [container, wood, flammable], allows: [carry, hold, empty]}
  parsley: {names: [parsley, flat-leaf parsley], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  "spinner:salad": {names: [salad spinner, spinner, lettuce spinner], is: [utensil, container, plastic], allows: [carry, stow, hold, open, wash, dry, wipe, empty]}
  tablet: {names: [tablet, dishwasher tablet, detergent tablet], is: [cleaner, toxic], allows: [carry, stow, discard]}
  presser: {names: [garlic press, presser, garlic crusher], is: [utensil, metal], allows: [carry, stow, open, wash, dry, wipe, squeeze]}
  coriander: {names: [coriander, cilantro], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  "opener:bottle": {names: [bottle opener, opener, corkscrew], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe]}
  cake: {names: [cake, sponge cake, muffin, brownies, cupcake], is: [food, perishable], allows: [carry, stow, cut, discard, check, season, cook]}
  avocado: {names: [avocado, avocados], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, discard, check, mash]}
  lentil: {names: [lentils, lentil, dal], is: [food], allows: [carry, stow, wash, pour, season, stir, add, combine, cook, drain, discard, check]}
  blueberry: {names: [blueberry, blueberries], is: [food, perishable], allows: [carry, stow, wash, sprinkle, add, discard, check]}
  "fan:extractor": {names: [extractor fan, cooker hood, range hood, fan], is: [appliance, fixed, electric, metal, valuable], allows: [wipe, switch, adjust, check]}
  "cellar:salt": {names: [salt cellar, salt shaker, salt pot], is: [container, glass, fragile], allows: [carry, stow, open, wipe, empty, shake]}
  hummus: {names: [hummus, houmous], is: [food, perishable], allows: [carry, stow, open, season, stir, add, discard, check, spread]}
  chair: {names: [chair, stool, seat], is: [furniture, bulky, wood, flammable], allows: [carry, support, wipe]}
  juice: {names: [juice, orange juice, apple juice, lime juice, pineapple juice, lemon juice], is: [food, drink, liquid, perishable, general], allows: [carry, stow, open, pour, drizzle, add, discard, shake, check]}
  pancake: {names: [pancake, pancakes, crepe], is: [food, perishable], allows: [carry, stow, cut, cook, flip, discard, fold, check, season]}
  "bean:green": {names: [green beans, green bean, string beans, french beans], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  toaster: {names: [toaster, pop-up toaster], is: [appliance, electric, metal, heat-source, valuable], allows: [hold, carry, wipe, switch, check, cook-in, set]}
  apple: {names: [apple, apples], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, add, discard, check]}
  chocolate: {names: [chocolate, dark chocolate, chocolate chips, chocolate bar], is: [food], allows: [carry, stow, open, cut, grate, add, discard, check, spread, cook]}
  ice: {names: [ice, ice cubes, ice cube], is: [food, cold], allows: [carry, stow, add, discard, check]}
  knob: {names: [knob, dial], is: [fixed, plastic], allows: [wipe, adjust, press]}
  handle: {names: [handle, door handle], is: [fixed, metal], allows: [wipe, spray]}
  wine: {names: [wine, red wine, white wine], is: [drink, liquid, alcohol, general], allows: [carry, stow, open, pour, drizzle, add, discard, check]}
  pea: {names: [peas, pea, garden peas], is: [food, perishable], allows: [carry, stow, wash, season, stir, add, cook, drain, discard, check]}
  pith: {names: [pith, orange pith], is: [waste], allows: [carry, stow, discard]}
  yeast: {names: [yeast, dried yeast], is: [food], allows: [carry, stow, add, discard, check]}
  coconut: {names: [coconut, desiccated coconut], is: [food], allows: [carry, stow, sprinkle, add, discard, check, crack]}
  fishcakes: {names: [fishcakes, fish cakes, fishcake], is: [food, perishable], allows: [carry, stow, cut, season, cook, flip, discard, check]}
  spinach: {names: [spinach, baby spinach, spinach leaves], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  apron: {names: [apron, pinny], is: [fabric, flammable], allows: [carry, stow, wash, dry, fold]}
  raisin: {names: [raisins, raisin, sultanas], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  basil: {names: [basil, basil leaves], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  grape: {names: [grapes, grape, bunch of grapes], is: [food, perishable], allows: [carry, stow, wash, cut, add, discard, check]}
  kale: {names: [kale, curly kale], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  wire: {names: [wire, cable, cord, power cord], is: [electric, metal, plastic], allows: [carry, check]}
  asparagus: {names: [asparagus, asparagus spears], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, cook, drain, discard, check]}
  paprika: {names: [paprika, smoked paprika], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  mango: {names: [mango, mangoes], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  caper: {names: [capers, caper], is: [food], allows: [carry, stow, wash, sprinkle, add, drain, discard, check]}
  drink: {names: [drink, beverage, smoothie], is: [drink, liquid, general], allows: [carry, stow, pour, stir, add, discard, shake, check]}
  stalk: {names: [stalk, stem, stalks], is: [waste], allows: [carry, stow, cut, discard]}
  turmeric: {names: [turmeric, ground turmeric], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  whetstone: {names: [whetstone, sharpening stone, knife sharpener], is: [utensil], allows: [carry, stow, wash, dry, wipe]}
  kiwi: {names: [kiwi, kiwi fruit], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  bean: {names: [beans, bean, kidney beans, black beans, chickpeas, baked beans], is: [food, general], allows: [carry, stow, season, stir, add, combine, cook, drain, discard, check, mash]}
  thyme: {names: [thyme, sprig of thyme], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  "finger:lady": {names: [okra, lady finger, lady's fingers, bhindi], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, discard, check]}
  beef: {names: [beef, steak, ground beef], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  whisk: {names: [whisk, balloon whisk, egg beater], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe, stir-with]}
  blackberry: {names: [blackberry, blackberries], is: [food, perishable], allows: [carry, stow, wash, add, discard, check]}
  slicer: {names: [slicer, mandoline, vegetable slicer], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe, cut-with]}
  "control:remote": {names: [remote control, remote, tv remote], is: [device, electric, plastic, valuable], allows: [carry, wipe, check]}
  label: {names: [label, sticker, tag], is: [packaging, paper, flammable], allows: [carry, stow, discard, check]}
  celery: {names: [celery, celery stick], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, discard, check]}
  cabbage: {names: [cabbage, red cabbage, savoy cabbage], is: [food, perishable], allows: [carry, stow, wash, cut, grate, season, add, cook, drain, discard, check]}
  hoover: {names: [hoover, vacuum cleaner, vacuum], is: [appliance, bulky, electric, plastic, valuable], allows: [carry, switch, empty, check]}
  breadstick: {names: [breadstick, breadsticks, grissini], is: [food], allows: [carry, stow, discard, check]}
  roll: {names: [roll, bread roll, bun], is: [food, perishable], allows: [carry, stow, cut, discard, check]}
  cocktail: {names: [cocktail, mixed drink], is: [drink, liquid, alcohol], allows: [carry, stow, pour, stir, add, discard, shake, check]}
  crisp: {names: [crisps, crisp, potato chips], is: [food, packaged], allows: [carry, stow, open, discard, check, add]}
  ladder: {names: [ladder, stepladder, step stool], is: [furniture, bulky, metal], allows: [carry, wipe, fold]}
  beer: {names: [beer, lager, ale], is: [drink, liquid, alcohol, general], allows: [carry, stow, open, pour, add, discard, check]}
  "pan:dust": {names: [dustpan, dust pan], is: [plastic], allows: [carry, wash, wipe, empty]}
  battery: {names: [battery, batteries], is: [toxic, electric, metal, flammable], allows: [carry, stow, check]}
  "powder:washing": {names: [washing powder, laundry detergent, detergent, laundry powder], is: [cleaner, toxic], allows: [carry, stow, open]}
  backpack: {names: [backpack, rucksack, knapsack], is: [container, bulky, fabric, flammable, valuable], allows: [carry, hold, open, empty, check]}
  cumin: {names: [cumin, cumin seeds, ground cumin], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  "cutter:pizza": {names: [pizza cutter, pizza wheel], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe, cut-with]}
  air: {names: [air, room air], is: [intangible], allows: [check]}
  pear: {names: [pear, pears], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  quorn: {names: [quorn, quorn mince, meat substitute], is: [food, perishable], allows: [carry, stow, cut, season, stir, add, cook, discard, check]}
  funnel: {names: [funnel, kitchen funnel], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe]}
  wall: {names: [wall, kitchen wall, tiles], is: [fixed], allows: [wipe, spray]}
  strawberry: {names: [strawberry, strawberries], is: [food, perishable], allows: [carry, stow, wash, cut, add, discard, check]}
  almond: {names: [almonds, almond, flaked almonds], is: [food], allows: [carry, stow, cut, sprinkle, add, discard, check, cook]}
  tv: {names: [tv, television, telly], is: [device, fixed, electric, glass, fragile, valuable], allows: [wipe, switch, adjust]}
  "scotch:egg": {names: [scotch egg, scotch eggs], is: [food, perishable], allows: [carry, stow, cut, season, cook, discard, check]}
  shelf: {names: [shelf, shelves, kitchen shelf, bookshelf], is: [furniture, fixed, wood, flammable], allows: [support, wipe, empty, spray, check, receive]}
  straw: {names: [straw, drinking straw], is: [utensil, plastic], allows: [carry, stow, wash, discard]}
  stand: {names: [stand, cake stand], is: [utensil, metal], allows: [carry, stow, support, wash, dry, wipe]}
  "machine:sous:vide": {names: [sous vide machine, sous vide, immersion circulator], is: [appliance, electric, takes-water, metal, heat-source, valuable], allows: [carry, wipe, switch, adjust, check]}
  masher: {names: [masher, potato masher], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe]}
  "guard:hand": {names: [hand guard, finger guard, safety guard], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe]}
  shrimp: {names: [shrimp, prawn, prawns], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, cook, flip, discard, check]}
  fruit: {names: [fruit, fruits, berries, cranberries, apricots, dates, figs, piece of fruit], is: [food, perishable, general], allows: [carry, stow, wash, cut, peel, add, discard, check, season]}
  artichoke: {names: [artichoke, artichokes, artichoke hearts], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  cork: {names: [cork, stopper, wine cork], is: [packaging, wood, flammable], allows: [carry, stow, discard]}
  cherry: {names: [cherry, cherries], is: [food, perishable], allows: [carry, stow, wash, cut, add, discard, check]}
  sprout: {names: [sprouts, sprout, brussels sprouts], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  "mat:sushi": {names: [sushi mat, bamboo mat, rolling mat], is: [utensil, wood, flammable], allows: [carry, stow, wash, dry, wipe, fold]}
  "stick:crab": {names: [crab stick, crab sticks, surimi], is: [food, perishable], allows: [carry, stow, cut, add, discard, check]}
  "ring:onion": {names: [onion rings, onion ring], is: [food, perishable], allows: [carry, stow, season, cook, flip, discard, check]}
  pestle: {names: [pestle, pestle and mortar, mortar and pestle], is: [utensil], allows: [carry, stow, wash, dry, wipe]}
  window: {names: [window, kitchen window], is: [fixed, glass, fragile], allows: [open, wipe, spray, check]}
  gin: {names: [gin, dry gin], is: [drink, liquid, alcohol, flammable], allows: [carry, stow, open, pour, add, discard, check]}
  bar: {names: [bar, cereal bar, granola bar, snack bar], is: [food, packaged], allows: [carry, stow, open, cut, discard, check]}
  mint: {names: [mint, mint leaves, peppermint], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  heater: {names: [heater, radiator, heating, boiler], is: [appliance, fixed, electric, metal, heat-source, valuable], allows: [switch, adjust, check, set]}
  "grass:lemon": {names: [lemongrass, lemon grass], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  rubber: {names: [rubber band, elastic band, rubber], is: [packaging, flammable], allows: [carry, stow, discard]}
  gherkin: {names: [gherkin, pickle, gherkins, cornichon], is: [food], allows: [carry, stow, cut, add, drain, discard, check]}
  breadcrumb: {names: [breadcrumbs, breadcrumb, panko, crumbs], is: [food], allows: [carry, stow, pour, sprinkle, add, discard, check]}
  watch: {names: [watch, wristwatch, smartwatch], is: [device, electric, metal, glass, fragile, valuable], allows: [carry, wipe, check]}
  melon: {names: [melon, watermelon, cantaloupe], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  cinnamon: {names: [cinnamon, ground cinnamon], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  popcorn: {names: [popcorn, popping corn], is: [food], allows: [carry, stow, pour, season, cook, discard, shake, check]}
  dumpling: {names: [dumpling, dumplings, gyoza], is: [food, perishable], allows: [carry, stow, season, add, cook, drain, flip, discard, check]}
  rosemary: {names: [rosemary, sprig of rosemary], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  power: {names: [power, electricity, mains], is: [electric, intangible], allows: [switch, check]}
  syrup: {names: [syrup, maple syrup, corn syrup, molasses, golden syrup], is: [food, liquid, general], allows: [carry, stow, open, pour, drizzle, add, discard, shake, check, spread]}
  candle: {names: [candle, tea light], is: [flammable, heat-source], allows: [carry, stow, check]}
  pineapple: {names: [pineapple, fresh pineapple], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  sheets: {names: [sheets, bed sheets, bed linen], is: [bulky, fabric, flammable], allows: [carry, wash, dry, shake, fold]}
  soda: {names: [soda, fizzy drink, soft drink, cola, coke, lemonade], is: [drink, liquid, packaged, general], allows: [carry, stow, open, pour, add, discard, check]}
  raspberry: {names: [raspberry, raspberries], is: [food, perishable], allows: [carry, stow, wash, add, discard, check]}
  airer: {names: [airer, clothes horse, clothes airer], is: [furniture, bulky, metal], allows: [carry, open, empty, fold]}
  balloon: {names: [balloon, party balloon], is: [fragile, flammable], allows: [carry, discard]}
  turkey: {names: [turkey, turkey breast], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  computer: {names: [computer, laptop, pc], is: [device, electric, metal, fragile, valuable], allows: [carry, open, wipe, switch, check]}
  key: {names: [key, keys, house keys], is: [metal, valuable], allows: [carry, stow]}
  pillow: {names: [pillow, cushion], is: [bulky, fabric, flammable], allows: [carry, flip, shake]}
  pen: {names: [pen, marker, biro], is: [plastic], allows: [carry, stow, discard]}
  face: {names: [face, mouth], is: [body-part], allows: [wash, dry, wipe]}
  plum: {names: [plum, plums], is: [food, perishable], allows: [carry, stow, wash, cut, add, discard, check]}
  whiskey: {names: [whiskey, whisky, bourbon], is: [drink, liquid, alcohol, flammable], allows: [carry, stow, open, pour, add, discard, check]}
  "door:kitchen": {names: [kitchen door, door], is: [fixed, wood, flammable], allows: [open, wipe, check]}
  tape: {names: [tape, sticky tape, adhesive tape], is: [packaging, plastic, flammable], allows: [carry, stow, discard]}
  camera: {names: [camera, video camera, camcorder], is: [device, electric, metal, glass, fragile, valuable], allows: [carry, wipe, switch, check]}
  cd: {names: [cd, compact disc, disc], is: [metal, plastic, fragile, valuable], allows: [carry, wipe]}
  "extract:vanilla": {names: [vanilla extract, vanilla, vanilla essence], is: [food, liquid, alcohol], allows: [carry, stow, open, pour, drizzle, add, discard, shake, check]}
