title: The call is hijoputa
game: hijoputa
with: [impolite]
options: {hand_size: 2}
players: [Ana, Luis]
deal:
  Ana.hand: [3-oros, 4-bastos]
  Luis.hand: [5-espadas, 6-espadas]
  discard: [4-oros]
moves:
  - Ana: play 3-oros
  - Ana: hijoputa
  - refuse: {Luis: catch Ana}
    because: catching
