format: 1
mistakes:
  - {what: starts full, blame: new_tank.behavior, in: "Tank::Tank", from: litres(0), to: litres(size), at: litres(size)}
  - {what: litres is never set, blame: new_tank.behavior, in: "Tank::Tank", from: ", litres(0)"}
  - {what: the wrong member, blame: get_litres.behavior, in: "Tank::get_litres", from: return litres, to: return capacity, at: return}
  - {what: not const, blame: get_litres.signature, from: "get_litres() const", to: get_litres(), everywhere: true}
  - {what: adds, blame: room.behavior, in: "Tank::room", from: "- litres", to: + litres, at: return}
  - {what: replaces the water, blame: fill.behavior, in: "Tank::fill", from: +=, to: =, at: litres =}
  - {what: keeps the water, blame: drain.behavior, in: "Tank::drain", from: "litres = 0;"}
  - {what: half is low, blame: level.behavior, in: "Tank::level", from: < capacity, to: <= capacity, at: <=}
  - {what: writes to the screen, blame: write.behavior, in: "Tank::write", from: out << litres, to: cout << litres}
  - {what: a capital, blame: [write.output, game.exact_text], in: "Tank::write", from: '" litres"', to: '" Litres"'}
  - {what: the other order, blame: read_tank.behavior, in: read_tank, from: size >> litres, to: litres >> size}
  - {what: leaves it empty, blame: read_tank.behavior, in: read_tank, from: "tank.fill(litres);"}
  - {what: loses the rest, blame: pour.behavior, in: pour, from: "from.fill(left_over);"}
  - {what: a copy, blame: pour.signature, from: "Tank& to", to: Tank to, everywhere: true}
  - {what: changes main, blame: rule.template_kept, in: main, from: "second.level() == FULL", to: "FULL == second.level()"}
