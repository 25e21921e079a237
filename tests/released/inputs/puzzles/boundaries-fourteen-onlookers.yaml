# Fourteen onlookers submit -1, 0 or 1. Pam sent nothing, which silently counts as 0.
game: boundaries
title: Fourteen onlookers
edition: fourteen-onlookers
duellists: [Ada, Bo]
contributors: [Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit, Lou, Max, Ned, Oz, Pam]
submissions:
  Cy: -1
  Di: 1
  Ed: -1
  Flo: -1
  Gus: 0
  Hal: 1
  Ivy: -1
  Jo: -1
  Kit: 0
  Lou: 1
  Max: -1
  Ned: -1
  Oz: 0
