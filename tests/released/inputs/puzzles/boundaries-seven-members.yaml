# Seven members submit 0, 1 or 2, the duellists among them. Every number asked for is told to both.
game: boundaries
title: Seven members
edition: seven-members
duellists: [Ada, Bo]
contributors: [Ada, Bo, Cy, Di, Ed, Flo, Gus]
submissions: {Ada: 2, Bo: 0, Cy: 2, Di: 1, Ed: 2, Flo: 0, Gus: 2}
