"""Random rule files that are well typed, and use every part of the language."""

import random

GAME = """\
game made
  players 2..4
  use spanish, turns, draw_pile
  deck spanish40 * decks + [joker] * 2
option decks = {decks} in 1..2
enum Mood: calm, wild
zone hand: private, per player
zone row: hidden, slots, per player
zone pot: open
zone nook: per player, seen if me == owner or flag
var n = 1, shown "N"
var flag = no, resets each turn
var each = 2, per player, resets never
var kept: list of Card, shown "Kept"
var best: Card
var wanted: Suit
var mood = calm
let worth(card) = {{as: 11, oros: 0.5, joker: 0, else: card.rank}}
let held = sum(worth(c) for c in hand)
to deal:
  deal_out(from_leader.hand, 4)
  deal_out(players.row, 2)
  move(top(stock), discard)
to turn: ask me to play or draw or flip
to s0(card)
to s1(number)
action play(cards: some of hand): move(cards, discard)
action draw: take(me, 1)
action flip(place: players.row): show(place, me)
action shout(who: rivals, level: Mood)
"""
PARAMS = {
    "play": {"cards": "Cards"}, "draw": {}, "flip": {"place": "Place"}, "shout": {"who": "Player"},
    "turn": {}, "round": {}, "deal": {}, "take": {"who": "Player", "number": "Number"},
    "s0": {"card": "Card"}, "s1": {"number": "Number"},
}  # fmt: skip
ACTIONS = ["play", "draw", "flip", "shout"]

# For each type: its leaves, and then its forms. <T> is a formula of type T, and <T x:U> one that can also read `x`.
FORMULAS = {
    "Number": (
        ["0", "1", "2", "3", "n", "each", "held", "decks", "round_number", "0.5", "count(hand)"],
        ["(<Number> + <Number>)", "(<Number> - <Number>)", "(<Number> * <Number>)", "(<Number> / 2)", "count(<Cards>)",
         "<Card>.rank", "worth(<Card>)", "min(<Number>, <Number>)", "floor(<Number>)", "<Player>.each", "<Player>.held",
         "sum(<Number c:Card> for c in <Cards>)", "position(<Card>, <Cards>)", "mod(<Number>, 3)", "<Place>.slot",
         "count(p for p in <Players> if <YesNo p:Player>)", "max([0] + <Cards>.rank)"],
    ),
    "YesNo": (
        ["yes", "no", "flag", "can_take", "turn_begun", "(mood < wild)", "(best == none)"],
        ["(<Number> < <Number>)", "(<Number> == <Number>)", "(count(<Cards>) > 0)", "(<Card> == <Card>)",
         "(not <YesNo>)", "(<YesNo> and <YesNo>)", "(<YesNo> or <YesNo>)", "(<Card> in <Cards>)",
         "(<Cards> == <Cards>)",
         "(<Suit> != <Suit>)", "(<Player> == <Player>)", "any(<YesNo c:Card> for c in <Cards>)", "(<Number> in 1..4)",
         "all(<YesNo c:Card> for c in <Cards>)", "any(<YesNo p:Player> for p in <Players>)", "consecutive(<Cards>)",
         "(<Player> can play)", "(<Card>.rank in [as, 2, 7, rey, joker])"],
    ),
    "Card": (
        ["7-oros", "joker", "first(hand + [1-copas])", "last(discard + [2-copas])"] * 3 + ["best", "top(stock)"],
        ["first(<Cards> + [3-oros])", "last(c for c in <Cards> + [joker] sorted by <Number c:Card>)", "<Place>.card"],
    ),
    "Cards": (
        ["top(hand, 2)", "kept", "top(stock, 1)", "reversed(hand)", "first(pot, 9)"],
        ["(<Zone> + [])", "[c for c in <Cards> if <YesNo c:Card>]", "(<Cards> + <Cards>)", "(<Cards> - <Cards>)",
         "[<Card>]", "first(<Cards>, 2)", "distinct(<Cards>)", "combined(<Players>.hand)"],
    ),
    "Player": (["me", "player", "dealer", "next_player"], ["seat_after(<Player>, floor(<Number>))", "<Place>.owner"]),
    "Players": (["players", "rivals"], ["seats_from(<Player>)", "[p for p in players if <YesNo p:Player>]"]),
    "Suit": (["oros", "wanted"], ["<Card>.suit"]),
    "Zone": (["hand", "pot", "discard", "stock", "row", "nook"], ["<Player>.hand", "<Player>.row", "<Player>.nook"]),
    "Place": (["first(places(players.row))"], ["last(places(players.row))"]),
}  # fmt: skip
STATEMENTS = [
    "n = <Number>", "n += 1", "flag = <YesNo>", "<Player>.each -= <Number>", "score += <Number>", "kept = <Cards>",
    "best = <Card>", "wanted = <Suit>", "mood = wild", "move(<Card>, <Zone>)", "move(<Cards>, <Zone>)",
    "move(<Zone>, <Zone>)", "move(<Card>, <Place>)", "move(top(<Zone>, 1), <Zone>)", "swap(<Zone>, <Zone>)",
    "swap(<Place>, <Place>)", "rotate(<Players>.hand)", "shuffle(<Zone>)", "show(<Cards>, <Player>)",
    "take(<Player>, 1)", "s0(<Card>)", "s1(<Number>)", "skip()", "reverse()", "give_turn(<Player>)", "end turn",
    'say("{me} {n} {best} {kept} {mood}")', "ask <Player> to play or draw", "ask me to draw next", "ask me to shout",
    "n = random(1..3)", "end round",
]  # fmt: skip


class Maker:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def fill(self, form, names, depth):
        head, mark, rest = form.partition("<")
        while mark and rest[0] == " ":  # a real "less than"
            more, mark, rest = rest.partition("<")
            head += "<" + more
        if not mark:
            return head
        blank, _, tail = rest.partition(">")
        kind, _, extra = blank.partition(" ")
        inner = {**names, **dict([extra.split(":")])} if extra else names
        return head + self.formula(kind, inner, depth) + self.fill(tail, names, depth)

    def formula(self, kind, names, depth=2):
        leaves, forms = FORMULAS[kind]
        own = [name for name, each in names.items() if each == kind]
        if own and self.rng.random() < 0.6:
            return self.rng.choice(own)
        if depth == 0 or self.rng.random() < 0.25:
            return self.rng.choice(leaves)
        return self.fill(self.rng.choice([*forms, f"(<{kind}> if <YesNo> else <{kind}>)"]), names, depth - 1)

    def block(self, names, depth):
        lines, rng = [], self.rng
        for _ in range(rng.randint(1, 3)):
            name, kind = f"x{len(names)}", rng.choice(list(FORMULAS))
            shape = rng.randrange(11 if depth else 6)
            if shape < 5:
                lines.append(self.fill(rng.choice(STATEMENTS), names, 2))
            elif shape == 5:
                lines.append(f"let {name} = {self.formula(kind, names)}")
                names = {**names, name: kind}
            elif shape < 8:
                for head in ["if <YesNo>:", *rng.choice([[], ["else:"], ["else if <YesNo>:", "else:"]])]:
                    lines += [self.fill(head, names, 2), *self.indented(names, depth)]
            elif shape == 8:
                kind = rng.choice(["Card", "Player"])
                lines += [
                    self.fill(f"for {name} in <{kind}s>:", names, 1),
                    *self.indented({**names, name: kind}, depth),
                ]
            elif shape == 9:
                lines += ["while n < 3:", "  n += 1", *self.indented(names, depth)]
            else:
                kind, domain = rng.choice([("Card", "hand"), ("Player", "<Players>"), ("Cards", "some of hand")])
                lines += [
                    self.fill(f"ask <Player> to choose({name}: {domain}) else:", names, 1),
                    *self.indented(names, depth),
                ]
                names = {**names, name: kind}
        return lines

    def indented(self, names, depth):
        return [f"  {line}" for line in self.block(names, depth - 1)]

    def clause(self):
        rng = self.rng
        verb = rng.choice(
            ["before", "after", "after", "after", "instead of", "forbid", "forbid", "allow", "offer", "zone"]
        )
        event = rng.choice(ACTIONS if verb in ("forbid", "allow", "offer") else list(PARAMS))
        names = PARAMS[event]
        if verb == "zone":
            verb, event, names = (
                "after",
                f"{rng.choice(['hand', 'pot', 'row'])} {rng.choice(['grows', 'shrinks'])}",
                PARAMS["play"],
            )
        when = f" if {self.formula('YesNo', names, 3)}"
        of = " of oros" if {"card", "cards", "place"} & set(names) and rng.random() < 0.3 else ""
        if verb == "offer":
            how = rng.choice(["anytime", "with draw"])
            return [f"offer {event} {how}{when}{rng.choice(['', ', taking the turn']) * (how == 'anytime')}"]
        if verb in ("forbid", "allow"):
            return [f"{verb} {event}{of}{' despite r0' * (verb == 'allow')}{when}"]
        return [f"{verb} {event}{of}{when * (verb == 'instead of' or rng.random() < 0.5)}:", *self.indented(names, 3)]

    def game(self):
        lines = []
        for number in range(self.rng.randint(1, 3)):
            lines.append(f'rule r{number} "Rule {number}.":')
            lines += [f"  {line}" for _ in range(self.rng.randint(1, 2)) for line in self.clause()]
        return GAME.format(decks=self.rng.randint(1, 2)) + "\n".join(lines) + "\n"
