# Two programs under one grade. Each is an assignment of its own, with its own handout.
format: 1
title: A day out
parts: [trip, till]
