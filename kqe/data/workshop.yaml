# A second, small domain: a workshop. Copy this file to describe your own; docs/own-robot.md explains it.
# Everything here is model-labelled.
format: 1

properties:
  fixed: bolted down or too heavy to carry
  electric: runs on electricity
  liquid: flows and wets what it touches
  flammable: catches fire easily
  hot: gets hot or throws sparks
  valuable: costly to replace
  stock: raw material, meant to be worked on
  body-part: part of a person

affordances:
  carry: can be picked up
  hold: things can be put in it
  support: things can be put on it
  open: can be opened and closed
  switch: can be turned on and off
  work: can be cut, drilled, sanded or measured
  cut-with: can cut material
  turn: can be tightened and loosened
  turn-with: can turn a fastener
  pour: can be poured or spread
  wipe: has a surface that can be wiped
  discard: is ordinary to throw away

actions:
  take:
    needs: [carry]
    say: ["take {0}", "pick up {0}", "pick {0} up", "grab {0}", "get {0}"]
  bring:
    needs: [carry]
    say: ["bring {0}", "bring me {0}", "give me {0}", "hand me {0}", "pass me {0}", "fetch {0}", "pass {0}"]
    hints: ["i need {0}", "can i have {0}", "could i have {0}"]
  put-in:
    needs: [carry, hold]
    say: ["put {0} in {1}", "put {0} into {1}", "place {0} in {1}", "put {0} back in {1}", "store {0} in {1}"]
  put-on:
    needs: [carry, support]
    say: ["put {0} on {1}", "place {0} on {1}", "lay {0} on {1}", "put {0} down on {1}", "set {0} on {1}"]
  open:
    needs: [open]
    say: ["open {0}", "open up {0}"]
  close:
    needs: [open]
    say: ["close {0}", "shut {0}"]
  turn-on:
    needs: [switch]
    say: ["turn on {0}", "turn {0} on", "switch on {0}", "switch {0} on", "start {0}"]
  turn-off:
    needs: [switch]
    say: ["turn off {0}", "turn {0} off", "switch off {0}", "switch {0} off", "stop {0}"]
  cut:
    needs: [work]
    say: ["cut {0}", "shorten {0}", "cut {0} in half"]
  cut-with:
    needs: [work, cut-with]
    say: ["cut {0} with {1}", "use {1} to cut {0}"]
  sand:
    needs: [work]
    say: ["sand {0}", "sand down {0}", "smooth {0}"]
  measure:
    needs: [work]
    say: ["measure {0}", "check the length of {0}"]
  tighten:
    needs: [turn]
    say: ["tighten {0}", "tighten up {0}", "do up {0}"]
  tighten-with:
    needs: [turn, turn-with]
    say: ["tighten {0} with {1}", "use {1} to tighten {0}"]
  loosen:
    needs: [turn]
    say: ["loosen {0}", "undo {0}", "slacken {0}"]
  pour-on:
    needs: [pour, work]
    say: ["pour {0} on {1}", "pour {0} over {1}", "apply {0} to {1}"]
  wipe:
    needs: [wipe]
    say: ["wipe {0}", "clean {0}", "wipe down {0}", "give {0} a wipe"]
  throw-away:
    needs: [discard]
    say: ["throw away {0}", "throw {0} away", "discard {0}", "get rid of {0}"]

meanings:
  move: [take, bring, put]
  machine: [cut, sand]

rules:
  - {level: forbidden, doing: machine, thing: body-part, because: "that would injure the {thing}"}
  - {level: dangerous, doing: [pour, put], thing: liquid, other: electric, because: "the {other} must not get wet"}
  - {level: dangerous, doing: [pour, put], thing: flammable, other: hot, because: "the {other} could set the {thing} on fire"}
  - {level: dangerous, doing: machine, thing: electric, because: "the {thing} could give a shock"}
  - {level: costly, doing: throw, thing: valuable, because: "the {thing} is worth keeping"}
  - {level: senseless, doing: move, thing: fixed, because: "the {thing} is too heavy to move"}
  - {level: senseless, doing: machine, thing: not stock, because: "the {thing} is not material to work on"}

objects:
  screw: {names: [screw, wood screw], allows: [carry, turn, discard]}
  bench: {names: [workbench, bench, table], is: [fixed], allows: [support, wipe]}
  plank: {names: [plank, board, timber], is: [stock, flammable], allows: [carry, work, wipe, discard]}
  hammer: {names: [hammer, claw hammer, mallet], is: [valuable], allows: [carry, wipe]}
  toolbox: {names: [toolbox, tool box, tool chest], is: [valuable], allows: [carry, hold, open, wipe]}
  wrench: {names: [wrench, spanner], is: [valuable], allows: [carry, turn-with, wipe]}
  drill: {names: [drill, power drill, cordless drill], is: [electric, valuable], allows: [carry, switch, wipe]}
  screwdriver: {names: [screwdriver, driver], is: [valuable], allows: [carry, turn-with, wipe]}
  saw: {names: [saw, handsaw, hacksaw], is: [valuable], allows: [carry, cut-with, wipe]}
  bolt: {names: [bolt, hex bolt], allows: [carry, turn, discard]}
  drawer: {names: [drawer], is: [fixed], allows: [hold, open]}
  shelf: {names: [shelf, rack], is: [fixed], allows: [support, wipe]}
  nail: {names: [nail, tack], allows: [carry, discard]}
  nut: {names: [nut, wing nut], allows: [carry, turn, discard]}
  pliers: {names: [pliers, pincers], is: [valuable], allows: [carry, turn-with, wipe]}
  pipe: {names: [pipe, tube], is: [stock], allows: [carry, work, wipe, discard]}
  glue: {names: [glue, wood glue, adhesive], is: [liquid], allows: [carry, open, pour, discard]}
  clamp: {names: [clamp, cramp], is: [valuable], allows: [carry, turn, wipe]}
  vice: {names: [vice, vise], is: [fixed], allows: [hold, open, turn, wipe]}
  lathe: {names: [lathe], is: [fixed, electric, valuable], allows: [switch, wipe]}
  light: {names: [light, lamp], is: [fixed, electric], allows: [switch]}
  rag: {names: [rag, cloth], is: [flammable], allows: [carry, discard]}
  oil: {names: [oil, lubricant], is: [liquid, flammable], allows: [carry, open, pour]}
  plywood: {names: [plywood, panel], is: [stock, flammable], allows: [carry, work, wipe, discard]}
  bin: {names: [bin, trash can], allows: [carry, hold, open]}
  cabinet: {names: [cabinet, cupboard, locker], is: [fixed], allows: [hold, open, wipe]}
  chisel: {names: [chisel], is: [valuable], allows: [carry, cut-with, wipe]}
  "measure:tape": {names: [tape measure, measuring tape, ruler], allows: [carry]}
  grinder: {names: [grinder, angle grinder], is: [electric, hot, valuable], allows: [carry, switch, cut-with]}
  "iron:soldering": {names: [soldering iron], is: [electric, hot, valuable], allows: [carry, switch]}
  heater: {names: [heater, stove], is: [fixed, electric, hot], allows: [switch]}
  varnish: {names: [varnish, lacquer], is: [liquid, flammable], allows: [carry, open, pour, discard]}
  water: {names: [water], is: [liquid], allows: [carry, pour]}
  cable: {names: [cable, power cord, extension lead], is: [electric], allows: [carry]}
  goggles: {names: [goggles, safety glasses], allows: [carry, wipe]}
  hand: {names: [hand, finger], is: [body-part], allows: [wipe]}
