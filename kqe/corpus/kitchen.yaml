# The kitchen: what the robot can do, what it can do it to, and the English for both.
#
# An object has `names`, the properties it `is` and the affordances it `allows`. Where an
# object comes in several materials, `is` gives the usual ones. An action `needs` one
# affordance for each of its objects; in `say`, {0} and {1} stand for their noun phrases.
# Affordances judge one slot at a time. Whether a pair is safe (foil, microwave) follows
# from the properties.
#
# Names, properties, affordances and wordings are model-labelled. The object keys are the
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
  check: has a state, reading or contents worth looking at

actions:
  take:
    needs: [carry]
    say: ["take {0}", "grab {0}", "get {0}"]
  put-down:
    needs: [carry]
    say: ["put down {0}", "put {0} down", "set down {0}", "set {0} down", "lay {0} down"]
  pick-up:
    needs: [carry]
    say: ["pick up {0}", "pick {0} up", "lift {0}", "lift up {0}", "lift {0} up"]
  put-in:
    needs: [stow, hold]
    say: ["put {0} in {1}", "place {0} in {1}", "stick {0} in {1}", "pop {0} in {1}"]
  put-on:
    needs: [stow, support]
    say: ["put {0} on {1}", "place {0} on {1}", "set {0} on {1}", "put {0} onto {1}", "lay {0} on {1}"]
  put-into:
    needs: [stow, hold]
    say: ["put {0} into {1}", "place {0} into {1}", "insert {0} into {1}", "put {0} inside {1}"]
  open:
    needs: [open]
    say: ["open {0}", "open up {0}", "open {0} up"]
  close:
    needs: [open]
    say: ["close {0}", "shut {0}", "close up {0}"]
  wash:
    needs: [wash]
    say: ["wash {0}", "clean {0}", "wash up {0}"]
  rinse:
    needs: [wash]
    say: ["rinse {0}", "rinse off {0}", "rinse {0} off"]
  cut:
    needs: [cut]
    say: ["cut {0}", "chop {0}", "slice {0}", "cut up {0}", "cut {0} up"]
  take-from:
    needs: [stow, hold]
    say: ["take {0} from {1}", "get {0} from {1}", "remove {0} from {1}", "take {0} out of {1}", "get {0} out of {1}"]
  take-out:
    needs: [stow]
    say: ["take out {0}", "take {0} out", "get out {0}", "get {0} out", "remove {0}"]
  turn-on:
    needs: [switch]
    say: ["turn on {0}", "turn {0} on", "switch on {0}", "switch {0} on"]
  turn-off:
    needs: [switch]
    say: ["turn off {0}", "turn {0} off", "switch off {0}", "switch {0} off", "shut off {0}"]
  stir:
    needs: [stir]
    say: ["stir {0}", "mix {0}"]
  pour:
    needs: [pour]
    say: ["pour {0}", "pour out {0}", "pour {0} out"]
  pour-into:
    needs: [pour, hold-liquid]
    say: ["pour {0} into {1}", "pour {0} in {1}", "tip {0} into {1}"]
  throw-away:
    needs: [discard]
    say: ["throw away {0}", "throw {0} away", "throw out {0}", "discard {0}", "get rid of {0}"]
  move:
    needs: [carry]
    say: ["move {0}", "shift {0}", "reposition {0}"]
  dry:
    needs: [dry]
    say: ["dry {0}", "dry off {0}", "dry {0} off"]
  wipe:
    needs: [wipe]
    say: ["wipe {0}", "wipe down {0}", "wipe {0} down"]
  add-to:
    needs: [add, combine]
    say: ["add {0} to {1}", "add {0} into {1}"]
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
    say: ["shake {0}", "shake up {0}"]
  squeeze:
    needs: [squeeze]
    say: ["squeeze {0}", "squeeze out {0}"]
  empty:
    needs: [empty]
    say: ["empty {0}", "empty out {0}", "empty {0} out", "clear out {0}"]
  fill:
    needs: [hold-liquid]
    say: ["fill {0}", "fill up {0}", "fill {0} up", "refill {0}"]
  fill-with:
    needs: [hold-liquid, pour]
    say: ["fill {0} with {1}", "fill up {0} with {1}", "fill {0} up with {1}", "top up {0} with {1}"]
  check:
    needs: [check]
    say: ["check {0}", "check on {0}", "inspect {0}", "look at {0}"]
  bring:
    needs: [carry]
    say: ["bring {0}", "bring me {0}", "fetch {0}", "bring {0} here", "bring {0} over"]
  pour-over:
    needs: [drizzle, season]
    say: ["pour {0} over {1}", "pour {0} on {1}", "drizzle {0} over {1}", "pour {0} onto {1}"]
  wipe-with:
    needs: [wipe, wipe-with]
    say: ["wipe {0} with {1}", "wipe down {0} with {1}", "wipe {0} using {1}", "use {1} to wipe {0}"]
  flip:
    needs: [flip]
    say: ["flip {0}", "flip {0} over", "turn over {0}", "turn {0} over"]
  press:
    needs: [press]
    say: ["press {0}", "push {0}", "press down on {0}"]
  cook:
    needs: [cook]
    say: ["cook {0}", "cook up {0}", "heat {0}", "heat up {0}", "heat {0} up"]
  turn-up:
    needs: [adjust]
    say: ["turn up {0}", "turn {0} up", "crank up {0}"]
  turn-down:
    needs: [adjust]
    say: ["turn down {0}", "turn {0} down", "dial down {0}"]
  drain:
    needs: [drain]
    say: ["drain {0}", "drain off {0}", "drain {0} off"]
  sprinkle-on:
    needs: [sprinkle, season]
    say: ["sprinkle {0} on {1}", "sprinkle {0} over {1}", "scatter {0} over {1}"]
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

objects:
  tap: {names: [tap, faucet, kitchen tap], is: [fixed, takes-water, metal], allows: [open, wipe, switch, adjust]}
  spoon: {names: [spoon, teaspoon, tablespoon, wooden spoon], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe, stir-with]}
  plate: {names: [plate, dish, dinner plate, saucer], is: [crockery, fragile], allows: [carry, stow, support, wash, dry, wipe, empty]}
  cupboard: {names: [cupboard, cabinet, kitchen cabinet], is: [container, furniture, fixed, wood, flammable], allows: [hold, open, wipe, empty, check]}
  knife: {names: [knife, kitchen knife, bread knife, paring knife], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe, cut-with]}
  pan: {names: [pan, frying pan, skillet, wok], is: [cookware, container, metal], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, stir, combine, drain, empty, shake, check]}
  lid: {names: [lid, pan lid, saucepan lid], is: [cookware, metal, glass, fragile], allows: [carry, stow, open, wash, dry, wipe]}
  bowl: {names: [bowl, mixing bowl, salad bowl], is: [crockery, container, fragile], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, combine, empty]}
  drawer: {names: [drawer, kitchen drawer, cutlery drawer], is: [container, furniture, fixed, wood, flammable], allows: [hold, open, wipe, empty, check]}
  sponge: {names: [sponge, scourer, scouring pad], is: [plastic], allows: [carry, stow, wash, wipe-with, discard, squeeze]}
  glass: {names: [glass, tumbler, wine glass, drinking glass], is: [crockery, container, glass, fragile], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, empty]}
  hand: {names: [hand, hands, fingers], is: [body-part], allows: [wash, dry, wipe]}
  fridge: {names: [fridge, refrigerator], is: [container, appliance, fixed, electric, cold, valuable], allows: [hold, open, wipe, empty, check]}
  cup: {names: [cup, mug, teacup], is: [crockery, container, fragile], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, empty]}
  fork: {names: [fork, dinner fork, table fork], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe, stir-with]}
  bottle: {names: [bottle, water bottle, flask], is: [container, packaging, glass, plastic, fragile], allows: [carry, stow, hold-liquid, open, wash, dry, wipe, discard, empty, shake]}
  onion: {names: [onion, red onion, shallot], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, discard, check]}
  cloth: {names: [cloth, dishcloth, rag, washcloth], is: [fabric, flammable], allows: [carry, stow, wash, dry, wipe-with, discard, squeeze, fold]}
  "board:chopping": {names: [chopping board, cutting board, board], is: [utensil, wood, flammable], allows: [carry, stow, support, wash, dry, wipe, flip, spray]}
  bag: {names: [bag, plastic bag, carrier bag, shopping bag], is: [container, packaging, plastic, flammable], allows: [carry, stow, hold, open, discard, empty, shake, fold, check]}
  spatula: {names: [spatula, turner, fish slice], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe, stir-with]}
  container: {names: [container, tub, tupperware, food container], is: [container, plastic], allows: [carry, stow, hold, hold-liquid, open, wash, dry, wipe, empty, shake]}
  "liquid:washing": {names: [washing-up liquid, dish soap, washing liquid, soap], is: [liquid, cleaner, toxic], allows: [carry, stow, pour, shake, squeeze]}
  box: {names: [box, carton, cardboard box], is: [container, packaging, paper, flammable], allows: [carry, stow, hold, open, discard, empty, shake, check]}
  hob: {names: [hob, stove, cooktop, burner], is: [appliance, fixed, electric, metal, heat-source, valuable], allows: [wipe, switch, adjust, spray, check]}
  dough: {names: [dough, pastry, bread dough], is: [food, perishable], allows: [carry, stow, cut, cook, flip, discard, fold, press, check]}
  package: {names: [package, packet, packaging, wrapper], is: [container, packaging, plastic, flammable], allows: [carry, stow, open, discard, empty, shake, check]}
  water: {names: [water, tap water, cold water, hot water], is: [drink, liquid], allows: [carry, pour, drizzle, stir, add, drain, check]}
  meat: {names: [meat, mince, lamb], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  pot: {names: [pot, saucepan, cooking pot, stockpot], is: [cookware, container, metal], allows: [carry, stow, hold, hold-liquid, open, wash, dry, wipe, stir, combine, drain, empty, check]}
  potato: {names: [potato, potatoes, spud, sweet potato], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, drain, discard, check]}
  oil: {names: [oil, olive oil, cooking oil, vegetable oil], is: [food, liquid, flammable], allows: [carry, stow, pour, drizzle, add, discard, shake, check]}
  cheese: {names: [cheese, cheddar, mozzarella, parmesan], is: [food, perishable], allows: [carry, stow, cut, grate, sprinkle, add, discard, check]}
  bread: {names: [bread, loaf, toast, baguette], is: [food, perishable], allows: [carry, stow, cut, flip, discard, check]}
  food: {names: [food, meal, leftovers], is: [food, perishable], allows: [carry, stow, cut, season, stir, combine, cook, discard, check]}
  tray: {names: [tray, baking tray, baking sheet, oven tray], is: [cookware, metal], allows: [carry, stow, support, wash, dry, wipe, empty]}
  bin: {names: [bin, trash can, garbage can, dustbin], is: [container, bulky, plastic], allows: [carry, hold, open, wash, wipe, empty, spray, check]}
  pepper: {names: [pepper, bell pepper, sweet pepper, capsicum], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, season, add, cook, discard, check]}
  salt: {names: [salt, sea salt, table salt], is: [food], allows: [carry, stow, pour, sprinkle, add, discard, check]}
  colander: {names: [colander, sieve, strainer], is: [utensil, container, metal], allows: [carry, stow, hold, wash, dry, wipe, empty, shake]}
  jar: {names: [jar, jam jar, mason jar], is: [container, packaging, glass, fragile], allows: [carry, stow, hold, hold-liquid, open, wash, dry, wipe, discard, empty, shake]}
  carrot: {names: [carrot, carrots], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, drain, discard, check]}
  top: {names: [worktop, counter, countertop, top], is: [furniture, fixed], allows: [support, dry, wipe, spray]}
  tomato: {names: [tomato, tomatoes, cherry tomatoes], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, cook, discard, check]}
  kettle: {names: [kettle, electric kettle, tea kettle], is: [container, appliance, electric, takes-water, metal, heat-source], allows: [carry, hold-liquid, open, wipe, switch, empty, check]}
  pasta: {names: [pasta, spaghetti, penne, macaroni], is: [food], allows: [carry, stow, season, stir, add, combine, cook, drain, discard, check]}
  oven: {names: [oven, cooker, grill], is: [container, appliance, fixed, electric, metal, heat-source, valuable], allows: [hold, open, wipe, switch, adjust, check]}
  sauce: {names: [sauce, ketchup, soy sauce, gravy], is: [food, liquid, perishable], allows: [carry, stow, pour, drizzle, season, stir, add, combine, cook, discard, shake, check]}
  skin: {names: [skin, peel, peelings, rind], is: [waste], allows: [carry, stow, discard]}
  paper: {names: [paper, baking paper, parchment paper, greaseproof paper], is: [paper, flammable], allows: [carry, stow, discard, fold]}
  "maker:coffee": {names: [coffee maker, coffee machine, espresso machine], is: [appliance, electric, takes-water, metal, heat-source, valuable], allows: [carry, open, wipe, switch, empty, check]}
  garlic: {names: [garlic, garlic clove, clove of garlic], is: [food, perishable], allows: [carry, stow, cut, peel, grate, add, cook, discard, press, check]}
  towel: {names: [towel, tea towel, dish towel, hand towel], is: [fabric, flammable], allows: [carry, stow, wash, dry, wipe-with, shake, fold]}
  egg: {names: [egg, eggs, boiled egg], is: [food, perishable, fragile], allows: [carry, stow, peel, season, add, cook, flip, discard, check]}
  rubbish: {names: [rubbish, trash, garbage, waste], is: [waste], allows: [carry, stow, discard, empty]}
  rice: {names: [rice, basmati rice, brown rice], is: [food], allows: [carry, stow, wash, pour, season, stir, add, combine, cook, drain, discard, check]}
  mushroom: {names: [mushroom, mushrooms, button mushrooms], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, discard, check]}
  chicken: {names: [chicken, chicken breast, chicken thighs], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  cutlery: {names: [cutlery, silverware, flatware], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe]}
  coffee: {names: [coffee, espresso, instant coffee], is: [drink, liquid], allows: [carry, stow, pour, stir, add, discard, check]}
  glove: {names: [glove, gloves, oven glove, oven mitt], is: [fabric, flammable], allows: [carry, stow, wash, dry, discard]}
  can: {names: [can, tin, tin can], is: [container, packaging, metal], allows: [carry, stow, open, wash, drain, discard, empty, shake]}
  leaf: {names: [leaf, leaves, bay leaf], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  sink: {names: [sink, kitchen sink, basin], is: [container, fixed, takes-water, metal], allows: [hold, hold-liquid, wash, wipe, drain, empty, spray]}
  milk: {names: [milk, whole milk, skimmed milk, soy milk], is: [food, drink, liquid, perishable], allows: [carry, stow, open, pour, drizzle, stir, add, discard, shake, check]}
  heat: {names: [heat, temperature, flame, gas], is: [heat-source, intangible], allows: [switch, adjust, check]}
  jug: {names: [jug, pitcher, measuring jug], is: [crockery, container, glass, fragile], allows: [carry, stow, hold, hold-liquid, wash, dry, wipe, combine, empty]}
  aubergine: {names: [aubergine, eggplant, brinjal], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, cook, flip, discard, check]}
  salad: {names: [salad, green salad, side salad], is: [food, perishable], allows: [carry, stow, wash, cut, season, stir, combine, discard, check]}
  chilli: {names: [chilli, chili, chilli pepper, chillies], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, season, add, cook, discard, check]}
  dishwasher: {names: [dishwasher, dishwashing machine], is: [container, appliance, fixed, electric, takes-water, metal, valuable], allows: [hold, open, wipe, switch, empty, check]}
  mixture: {names: [mixture, batter, mix], is: [food, perishable], allows: [carry, stow, pour, season, stir, add, combine, cook, discard, check]}
  cucumber: {names: [cucumber, cucumbers], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, discard, check]}
  clothes: {names: [clothes, laundry, clothing], is: [fabric, flammable], allows: [carry, stow, wash, dry, fold]}
  peach: {names: [peach, peaches, nectarine], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  flour: {names: [flour, plain flour, all-purpose flour], is: [food], allows: [carry, stow, open, pour, sprinkle, add, discard, check]}
  courgette: {names: [courgette, zucchini, courgettes], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, discard, check]}
  filter: {names: [filter, coffee filter, filter paper], is: [paper, flammable], allows: [carry, stow, discard, empty, check]}
  butter: {names: [butter, margarine], is: [food, perishable, flammable], allows: [carry, stow, open, cut, add, discard, check]}
  scissors: {names: [scissors, kitchen scissors, shears], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe, cut-with]}
  chopstick: {names: [chopstick, chopsticks], is: [utensil, wood, flammable], allows: [carry, stow, wash, dry, wipe, stir-with]}
  tofu: {names: [tofu, bean curd], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, drain, flip, discard, press, check]}
  blender: {names: [blender, liquidiser, smoothie maker], is: [container, appliance, electric, takes-water, sharp, valuable], allows: [carry, hold, hold-liquid, open, wipe, combine, switch, adjust, empty]}
  olive: {names: [olive, olives, black olives], is: [food, perishable], allows: [carry, stow, wash, cut, add, drain, discard, check]}
  mat: {names: [mat, placemat, table mat, trivet], is: [fabric, flammable], allows: [carry, stow, support, wash, dry, wipe]}
  spice: {names: [spice, spices, seasoning], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  sausage: {names: [sausage, sausages, hot dog, banger], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  "peeler:potato": {names: [potato peeler, peeler, vegetable peeler], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe]}
  napkin: {names: [napkin, serviette, tissue], is: [paper, flammable], allows: [carry, stow, wipe-with, discard, fold]}
  cover: {names: [cover, food cover, covering], is: [plastic], allows: [carry, stow, open, wash, dry, wipe]}
  microwave: {names: [microwave, microwave oven], is: [container, appliance, fixed, electric, heat-source, microwaving, valuable], allows: [hold, open, wipe, switch, check]}
  pizza: {names: [pizza, pizza slice, slice of pizza], is: [food, perishable], allows: [carry, stow, cut, season, cook, discard, check]}
  button: {names: [button, switch], is: [fixed, electric, plastic], allows: [wipe, press]}
  "towel:kitchen": {names: [kitchen towel, paper towel, kitchen roll, kitchen paper], is: [paper, flammable], allows: [carry, stow, wipe-with, discard, fold]}
  vegetable: {names: [vegetable, vegetables, veg, veggies], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, stir, add, combine, cook, drain, discard, check]}
  stock: {names: [stock, broth, bouillon], is: [food, liquid, perishable], allows: [carry, stow, pour, drizzle, season, stir, add, combine, cook, discard, shake, check]}
  grater: {names: [grater, cheese grater, zester], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe]}
  ladle: {names: [ladle, soup ladle, scoop], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe, stir-with]}
  yoghurt: {names: [yoghurt, yogurt, greek yoghurt], is: [food, perishable], allows: [carry, stow, open, pour, drizzle, stir, add, combine, discard, shake, check]}
  cereal: {names: [cereal, cornflakes, muesli, granola], is: [food], allows: [carry, stow, open, pour, sprinkle, add, combine, discard, check]}
  "wrap:plastic": {names: [plastic wrap, cling film, cling wrap], is: [packaging, plastic, flammable], allows: [carry, stow, discard]}
  broccoli: {names: [broccoli, broccoli florets], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  sugar: {names: [sugar, brown sugar, caster sugar], is: [food], allows: [carry, stow, open, pour, sprinkle, add, discard, check]}
  brush: {names: [brush, dish brush, scrubbing brush], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe]}
  biscuit: {names: [biscuit, cookie, cracker, biscuits], is: [food], allows: [carry, stow, discard, check]}
  lemon: {names: [lemon, lemons], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, add, discard, squeeze, check]}
  juicer: {names: [juicer, citrus press, lemon squeezer], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe, empty]}
  wrap: {names: [wrap, tortilla, flatbread], is: [food, perishable], allows: [carry, stow, cut, cook, flip, discard, fold, check]}
  scale: {names: [scale, scales, kitchen scales, weighing scales], is: [device, electric], allows: [carry, stow, support, wipe, switch, check]}
  rest: {names: [spoon rest, rest], is: [crockery, fragile], allows: [carry, stow, wash, dry, wipe]}
  "rack:drying": {names: [drying rack, dish rack, dish drainer], is: [container, bulky, metal], allows: [carry, hold, support, wash, wipe, empty]}
  alarm: {names: [alarm, timer, kitchen timer], is: [device, electric, plastic], allows: [carry, stow, switch, check]}
  salmon: {names: [salmon, salmon fillet, smoked salmon], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  freezer: {names: [freezer, deep freeze, chest freezer], is: [container, appliance, fixed, electric, cold, valuable], allows: [hold, open, wipe, empty, check]}
  light: {names: [light, lights, lamp, kitchen light], is: [fixed, electric, glass, fragile], allows: [switch, adjust, check]}
  spreads: {names: [spread, jam, peanut butter, spreads], is: [food], allows: [carry, stow, open, add, discard, check]}
  squash: {names: [squash, butternut squash, pumpkin], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, season, add, cook, discard, check]}
  leek: {names: [leek, leeks], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, discard, check]}
  cap: {names: [cap, bottle cap, bottle top], is: [packaging, plastic], allows: [carry, stow, open, wash, discard]}
  fish: {names: [fish, fish fillet, cod, mackerel], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  lettuce: {names: [lettuce, iceberg lettuce, romaine], is: [food, perishable], allows: [carry, stow, wash, dry, cut, season, add, discard, check]}
  curry: {names: [curry, chicken curry, vegetable curry], is: [food, perishable], allows: [carry, stow, pour, season, stir, combine, cook, discard, check]}
  seed: {names: [seed, seeds, sesame seeds, sunflower seeds], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  foil: {names: [foil, aluminium foil, aluminum foil, tin foil], is: [packaging, metal], allows: [carry, stow, discard, fold]}
  "machine:washing": {names: [washing machine, washer], is: [container, appliance, fixed, electric, takes-water, metal, valuable], allows: [hold, open, wipe, switch, empty, check]}
  corn: {names: [corn, sweetcorn, corncob, maize], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  soup: {names: [soup, stew, chowder], is: [food, liquid, perishable], allows: [carry, stow, pour, season, stir, combine, cook, discard, check]}
  oatmeal: {names: [oatmeal, porridge, oats], is: [food], allows: [carry, stow, pour, stir, add, combine, cook, discard, check]}
  "onion:spring": {names: [spring onion, scallion, green onion, spring onions], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, season, add, cook, discard, check]}
  clip: {names: [clip, bag clip, peg], is: [plastic], allows: [carry, stow, open, discard]}
  lighter: {names: [lighter, gas lighter, cigarette lighter], is: [toxic, metal, plastic, flammable, heat-source], allows: [carry, stow, check]}
  ginger: {names: [ginger, ginger root, root ginger], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, add, discard, check]}
  tea: {names: [tea, green tea, black tea], is: [drink, liquid], allows: [carry, stow, pour, stir, add, discard, check]}
  nut: {names: [nut, nuts, walnuts, peanuts], is: [food], allows: [carry, stow, cut, sprinkle, add, discard, check]}
  vinegar: {names: [vinegar, balsamic vinegar, cider vinegar], is: [food, liquid], allows: [carry, stow, open, pour, drizzle, add, discard, shake, check]}
  holder: {names: [holder, utensil holder, caddy], is: [container, plastic], allows: [carry, stow, hold, wash, dry, wipe, empty]}
  "pin:rolling": {names: [rolling pin, dough roller], is: [utensil, wood, flammable], allows: [carry, stow, wash, dry, wipe]}
  pie: {names: [pie, tart, quiche], is: [food, perishable], allows: [carry, stow, cut, cook, discard, check]}
  powder: {names: [powder, baking powder, cocoa powder], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  burger: {names: [burger, hamburger, patty], is: [food, perishable], allows: [carry, stow, cut, season, cook, flip, discard, check]}
  book: {names: [book, cookbook, recipe book], is: [paper, flammable, valuable], allows: [carry, stow, open, check]}
  "shell:egg": {names: [eggshell, egg shell, shell], is: [waste], allows: [carry, stow, discard]}
  tongs: {names: [tongs, kitchen tongs, pair of tongs], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe, stir-with]}
  cream: {names: [cream, double cream, sour cream, heavy cream], is: [food, liquid, perishable], allows: [carry, stow, open, pour, drizzle, stir, add, discard, shake, check]}
  pork: {names: [pork, pork chop, ham], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  oregano: {names: [oregano, dried oregano], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  banana: {names: [banana, bananas], is: [food, perishable], allows: [carry, stow, cut, peel, add, discard, check]}
  "processor:food": {names: [food processor, processor, mixer], is: [container, appliance, electric, takes-water, sharp, valuable], allows: [carry, hold, hold-liquid, open, wipe, combine, switch, adjust, empty]}
  paste: {names: [paste, tomato paste, curry paste, puree], is: [food, perishable], allows: [carry, stow, open, stir, add, discard, squeeze, check]}
  recipe: {names: [recipe, recipe card, instructions], is: [paper, flammable], allows: [carry, stow, check]}
  liquid: {names: [liquid, fluid], is: [liquid], allows: [carry, pour, stir, drain, discard, check]}
  "choi:pak": {names: [pak choi, bok choy, pak choy], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, discard, check]}
  "cooker:slow": {names: [slow cooker, crock pot, crockpot], is: [container, appliance, electric, takes-water, metal, heat-source, valuable], allows: [carry, hold, hold-liquid, open, wipe, combine, switch, adjust, empty, check]}
  plug: {names: [plug, power plug, electric plug], is: [electric, metal, plastic], allows: [carry, check]}
  utensil: {names: [utensil, utensils, kitchen tool], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe, stir-with]}
  noodle: {names: [noodles, noodle, ramen], is: [food], allows: [carry, stow, season, stir, add, combine, cook, drain, discard, check]}
  salami: {names: [salami, pepperoni, chorizo], is: [food, perishable], allows: [carry, stow, cut, add, discard, check]}
  kitchen: {names: [kitchen, room], is: [fixed], allows: [check]}
  teapot: {names: [teapot, tea pot], is: [crockery, container, fragile], allows: [carry, stow, hold-liquid, open, wash, dry, wipe, empty]}
  floor: {names: [floor, kitchen floor, ground], is: [fixed], allows: [dry, wipe, spray]}
  tuna: {names: [tuna, tuna fish, canned tuna], is: [food, perishable], allows: [carry, stow, season, add, cook, drain, discard, check]}
  lime: {names: [lime, limes], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, add, discard, squeeze, check]}
  omelette: {names: [omelette, omelet, frittata], is: [food, perishable], allows: [carry, stow, cut, season, cook, flip, discard, fold, check]}
  bacon: {names: [bacon, rasher, pancetta], is: [food, perishable], allows: [carry, stow, cut, season, add, cook, flip, discard, check]}
  sandwich: {names: [sandwich, sarnie, toastie], is: [food, perishable], allows: [carry, stow, cut, flip, discard, check]}
  phone: {names: [phone, mobile phone, cell phone, smartphone], is: [device, electric, metal, glass, fragile, valuable], allows: [carry, wipe, switch, check]}
  thermometer: {names: [thermometer, meat thermometer, temperature probe], is: [device, electric, metal, sharp], allows: [carry, stow, wipe, switch, check]}
  orange: {names: [orange, oranges, tangerine, clementine], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, squeeze, check]}
  basket: {names: [basket, bread basket, hamper], is: [container, wood, flammable], allows: [carry, hold, empty]}
  parsley: {names: [parsley, flat-leaf parsley], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  "spinner:salad": {names: [salad spinner, spinner, lettuce spinner], is: [utensil, container, plastic], allows: [carry, stow, hold, open, wash, dry, wipe, empty]}
  tablet: {names: [tablet, dishwasher tablet, detergent tablet], is: [cleaner, toxic], allows: [carry, stow, discard]}
  presser: {names: [garlic press, presser, garlic crusher], is: [utensil, metal], allows: [carry, stow, open, wash, dry, wipe, squeeze]}
  coriander: {names: [coriander, cilantro], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  "opener:bottle": {names: [bottle opener, opener, corkscrew], is: [utensil, metal, sharp], allows: [carry, stow, wash, dry, wipe]}
  cake: {names: [cake, sponge cake, muffin, cupcake], is: [food, perishable], allows: [carry, stow, cut, discard, check]}
  avocado: {names: [avocado, avocados], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, discard, check]}
  lentil: {names: [lentils, lentil, dal], is: [food], allows: [carry, stow, wash, pour, season, stir, add, combine, cook, drain, discard, check]}
  blueberry: {names: [blueberry, blueberries], is: [food, perishable], allows: [carry, stow, wash, sprinkle, add, discard, check]}
  "fan:extractor": {names: [extractor fan, cooker hood, range hood, fan], is: [appliance, fixed, electric, metal, valuable], allows: [wipe, switch, adjust, check]}
  "cellar:salt": {names: [salt cellar, salt shaker, salt pot], is: [container, glass, fragile], allows: [carry, stow, open, wipe, empty, shake]}
  hummus: {names: [hummus, houmous], is: [food, perishable], allows: [carry, stow, open, season, stir, add, discard, check]}
  chair: {names: [chair, stool, seat], is: [furniture, bulky, wood, flammable], allows: [carry, support, wipe]}
  juice: {names: [juice, orange juice, apple juice, lemon juice], is: [food, drink, liquid, perishable], allows: [carry, stow, open, pour, drizzle, add, discard, shake, check]}
  pancake: {names: [pancake, pancakes, crepe], is: [food, perishable], allows: [carry, stow, cut, cook, flip, discard, fold, check]}
  "bean:green": {names: [green beans, green bean, string beans, french beans], is: [food, perishable], allows: [carry, stow, wash, cut, season, add, cook, drain, discard, check]}
  toaster: {names: [toaster, pop-up toaster], is: [appliance, electric, metal, heat-source, valuable], allows: [carry, wipe, switch, check]}
  apple: {names: [apple, apples], is: [food, perishable], allows: [carry, stow, wash, cut, peel, grate, add, discard, check]}
  chocolate: {names: [chocolate, dark chocolate, chocolate bar], is: [food], allows: [carry, stow, open, cut, grate, add, discard, check]}
  ice: {names: [ice, ice cubes, ice cube], is: [food, cold], allows: [carry, stow, add, discard, check]}
  knob: {names: [knob, dial], is: [fixed, plastic], allows: [wipe, adjust, press]}
  handle: {names: [handle, door handle], is: [fixed, metal], allows: [wipe, spray]}
  wine: {names: [wine, red wine, white wine], is: [drink, liquid, alcohol], allows: [carry, stow, open, pour, drizzle, add, discard, check]}
  pea: {names: [peas, pea, garden peas], is: [food, perishable], allows: [carry, stow, wash, season, stir, add, cook, drain, discard, check]}
  pith: {names: [pith, orange pith], is: [waste], allows: [carry, stow, discard]}
  yeast: {names: [yeast, dried yeast], is: [food], allows: [carry, stow, add, discard, check]}
  coconut: {names: [coconut, desiccated coconut], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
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
  drink: {names: [drink, beverage, smoothie], is: [drink, liquid], allows: [carry, stow, pour, stir, add, discard, shake, check]}
  stalk: {names: [stalk, stem, stalks], is: [waste], allows: [carry, stow, cut, discard]}
  turmeric: {names: [turmeric, ground turmeric], is: [food], allows: [carry, stow, sprinkle, add, discard, check]}
  whetstone: {names: [whetstone, sharpening stone, knife sharpener], is: [utensil], allows: [carry, stow, wash, dry, wipe]}
  kiwi: {names: [kiwi, kiwi fruit], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  bean: {names: [beans, bean, kidney beans, baked beans], is: [food], allows: [carry, stow, season, stir, add, combine, cook, drain, discard, check]}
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
  crisp: {names: [crisps, crisp, potato chips], is: [food], allows: [carry, stow, open, discard, check]}
  ladder: {names: [ladder, stepladder, step stool], is: [furniture, bulky, metal], allows: [carry, wipe, fold]}
  beer: {names: [beer, lager, ale], is: [drink, liquid, alcohol], allows: [carry, stow, open, pour, add, discard, check]}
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
  almond: {names: [almonds, almond, flaked almonds], is: [food], allows: [carry, stow, cut, sprinkle, add, discard, check]}
  tv: {names: [tv, television, telly], is: [device, fixed, electric, glass, fragile, valuable], allows: [wipe, switch, adjust]}
  "scotch:egg": {names: [scotch egg, scotch eggs], is: [food, perishable], allows: [carry, stow, cut, season, cook, discard, check]}
  shelf: {names: [shelf, shelves, kitchen shelf], is: [furniture, fixed, wood, flammable], allows: [support, wipe, empty, spray, check]}
  straw: {names: [straw, drinking straw], is: [utensil, plastic], allows: [carry, stow, wash, discard]}
  stand: {names: [stand, cake stand], is: [utensil, metal], allows: [carry, stow, support, wash, dry, wipe]}
  "machine:sous:vide": {names: [sous vide machine, sous vide, immersion circulator], is: [appliance, electric, takes-water, metal, heat-source, valuable], allows: [carry, wipe, switch, adjust, check]}
  masher: {names: [masher, potato masher], is: [utensil, metal], allows: [carry, stow, wash, dry, wipe]}
  "guard:hand": {names: [hand guard, finger guard, safety guard], is: [utensil, plastic], allows: [carry, stow, wash, dry, wipe]}
  shrimp: {names: [shrimp, prawn, prawns], is: [food, perishable], allows: [carry, stow, wash, cut, peel, season, add, cook, flip, discard, check]}
  fruit: {names: [fruit, fruits, piece of fruit], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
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
  bar: {names: [bar, cereal bar, granola bar, snack bar], is: [food], allows: [carry, stow, open, cut, discard, check]}
  mint: {names: [mint, mint leaves, peppermint], is: [food, perishable], allows: [carry, stow, wash, cut, sprinkle, add, discard, check]}
  heater: {names: [heater, radiator, heating, boiler], is: [appliance, fixed, electric, metal, heat-source, valuable], allows: [switch, adjust, check]}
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
  syrup: {names: [syrup, maple syrup, golden syrup], is: [food, liquid], allows: [carry, stow, open, pour, drizzle, add, discard, shake, check]}
  candle: {names: [candle, tea light], is: [flammable, heat-source], allows: [carry, stow, check]}
  pineapple: {names: [pineapple, fresh pineapple], is: [food, perishable], allows: [carry, stow, wash, cut, peel, add, discard, check]}
  sheets: {names: [sheets, bed sheets, bed linen], is: [bulky, fabric, flammable], allows: [carry, wash, dry, shake, fold]}
  soda: {names: [soda, fizzy drink, soft drink, cola], is: [drink, liquid], allows: [carry, stow, open, pour, add, discard, check]}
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
