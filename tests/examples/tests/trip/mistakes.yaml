format: 1
mistakes:
  - {what: hours for minutes, blame: game.answers, from: " * 60", at: minutes}
  - {what: a mile of 1.6 km, blame: game.answers, from: "1.609344", to: "1.6", at: miles}
