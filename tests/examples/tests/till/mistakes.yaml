format: 1
mistakes:
  - {what: starts with an item, blame: new_till.behavior, in: "Till::Till", from: items(0), to: items(1), at: items(1)}
  - {what: takes a price of 0, blame: add.behavior, in: "Till::add", from: "> 0", to: ">= 0", at: ">="}
  - {what: the wrong member, blame: count.behavior, in: "Till::count", from: items, to: sum, at: return}
  - {what: one too many, blame: total.behavior, in: "Till::total", from: sum, to: sum + 1, at: return}
  - {what: adds the notes, blame: set_note.behavior, in: "Till::set_note", from: "=", to: +=, at: +=}
  - {what: not const, blame: get_note.signature, from: "get_note() const", to: get_note(), everywhere: true}
  - {what: divides by nothing, blame: average.behavior, in: average, from: "== 0", to: "< 0"}
  - {what: the remainder, blame: average.behavior, in: average, from: " / ", to: " % ", at: "%"}
