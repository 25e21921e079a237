# Nine onlookers submit 0 to 3. A number is told only to the duellist who asks for it.
game: boundaries
title: Nine onlookers
edition: nine-onlookers
duellists: [Ada, Bo]
contributors: [Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo, Kit]
submissions: {Cy: 3, Di: 0, Ed: 2, Flo: 1, Gus: 3, Hal: 0, Ivy: 2, Jo: 3, Kit: 1}
