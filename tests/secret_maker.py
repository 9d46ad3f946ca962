"""Small random games that take secrets from every source, and pass them through every kind of place that holds one."""

import random
import re

HEAD = """\
game hidden
  players {players}
  teams 2 if count(players) == 4
  suits sun, moon, star
  ranks 1..4
  deck every_card
set rounds = {rounds}
zone hand: private, per player
zone pile: hidden
zone row: hidden, slots
zone table: open
enum Mood: calm, wild
var plain = 0
var searched = 0
var flag = no
var each = 0, per player
var purse = 0, per team
var lasting = 0, resets never
var first_rank = {start}
var tally: list of Number
var mood = calm
var chosen = first(players)
var token: Card
var kept: list of Card
var board = 0, shown "Board"
var bid: Number, per player, private in 0..3
var code: Number, per team, private in 0..3
var offered: Card, per player, private
let sum_of(cards) = sum(cards.rank)
let a_bid = 0 if dealer.bid == none else dealer.bid
to deal:
  deal_out(players.hand, 1)
  move(top(stock, 2), pile)
  move(top(stock, 2), row)
to search:
  for n in 1..3:
    if last([1-sun] + pile).rank == n: end search
    searched = n
"""
# For each type, its forms. <T> is a formula of type T. None of them can fail.
FORMULAS = {
    "Number": [
        "plain", "each", "purse", "lasting", "first_rank", "a_bid", "<Player>.each", "<Card>.rank", "<Card>.rank",
        "sum_of(<Cards>)", "count(<Cards>)", "sum(tally)", "(<Number> + <Number>)", "(1 if <YesNo> else 2)", "1",
        "(0 if bid == none else bid)", "(0 if code == none else code)", "position(<Card>, <Cards>)", "board",
    ],
    "YesNo": [
        "flag", "(<Number> > 2)", "(<Card>.suit == sun)", "(<Number> == <Number>)", "(mood == wild)", "(token == none)",
        "(<YesNo> and <YesNo>)", "(chosen == me)", "(dealer.bid == none)", "(<Card> in <Cards>)", "(<Card>.rank > 2)",
    ],
    "Card": [
        "last([1-sun] + stock)", "last([1-sun] + pile)", "first(<Cards> + [2-moon])",
        "(1-sun if token == none else token)", "last([1-sun] + <Player>.hand)", "first(row + [1-sun])",
        "(1-sun if offered == none else offered)",
    ],
    "Cards": [
        "top(stock, 2)", "top(pile, 1)", "kept", "first(<Player>.hand, 2)", "first(hand, 2)", "first(row, 1)",
        "[c for c in <Cards> if c.rank > 2]", "[c for c in pile sorted by c.rank]", "top(table, 1)",
    ],
    "Player": ["me", "dealer", "leader", "chosen", "players[2]", "(dealer if <YesNo> else leader)"],
}  # fmt: skip
CHANCE = {"Number": "random(1..3)", "YesNo": "random([yes, no])", "Player": "random(players)",
          "Card": "random(pile + [1-sun])"}  # fmt: skip
KEEPING = [
    "plain = <Number>", "plain += 1", "flag = <YesNo>", "<Player>.each = <Number>", "purse = <Number>",
    "lasting += mod(<Number>, 2)", "tally += [<Number>]", "mood = wild", "chosen = <Player>", "token = <Card>",
    "kept = <Cards>", "kept = top(pile, 1)", "token = last([1-sun] + pile)", "bid = mod(<Number>, 4)", "bid = 1",
    "<Player>.code = mod(<Number>, 4)", "offered = <Card>", "note(<Number>)", "hold(<Card>)", "hold(<Card>)",
]  # fmt: skip
HANDLING = [
    "shuffle(pile)", "shuffle(row)", "move(top(stock, 1), pile)", "move(top(pile, 1), hand)", "move(<Card>, pile)",
    "show(top(pile, 1), me)", "show(<Card>, leader)", "move(first(hand, 1), pile)", "move(top(pile, 1), table)",
    "show(first(row, 1), players)", "move(top(stock, 1), <Player>.hand)", "move(top(table, 1), pile)",
    "show(pile, dealer)", "move(<Cards>, stock)",
]  # fmt: skip
TELLING = [
    'say("Line # says {plain}.")', 'say("Line #.")', 'say("A line.")', 'say("Line # says {each} of {me}.", <Player>)',
    'say("Line # says {flag} and {a_bid}.")', "board = mod(<Number>, 2)", 'score += 1, for "mood {mood}"',
    'score += mod(<Number>, 2), for "reason #"', "end note", "next_round()",
]  # fmt: skip
VARS = ["plain", "flag", "each", "purse", "lasting", "tally", "mood", "chosen", "token", "kept", "board", "code",
        "a_bid|bid", "offered"]  # fmt: skip
# Lines that put a secret at risk only when they come together.
IDIOMS = [
    ["search()"],
    ["show(pile, players)", "move(random(pile + [1-sun]), <Player>.hand)"],
    ["show(pile, leader)", "move([c for c in pile if c.rank == <Number>], stock)"],
    ["kept = top(pile, 1)", "show(top(pile, 1), leader)", "shuffle(pile)"],
    ["kept = top(pile, 2)", "move(top(pile, 1), dealer.hand)", "move(first(dealer.hand, 1), pile)"],
    ["plain = <Number>", "if plain > 2:", '  say("Line # is high.")', "  flag = yes"],
    ["plain = <Number>", 'say("Line # says {plain}.")'],
]
ACTIONS = {
    "name": ("(n: 1..3)", {"n": "Number"}),
    "point": ("(who: players)", {"who": "Player"}),
    "lay": ("(card: hand)", {"card": "Card"}),
    "heap": ("(n: 1..2, cards: some of hand)", {"n": "Number", "cards": "Cards"}),
    "bluff": ("", {}),
    "truth": ("", {}),
}


def made_game(seed):
    return _Maker(random.Random(seed)).game()


class _Maker:
    def __init__(self, rng):
        self.rng, self.count, self.may_use_chance = rng, 0, True
        self.within = None
        self.size = rng.choice([0.3, 0.6, 1])  # In a small game, one line alone can decide what is secret.
        # Each game uses a few of the vars and forms, so that what one line puts somewhere another is likely to read.
        unused = rng.sample(VARS, len(VARS) - rng.randint(2, 4))
        self.unused = re.compile(rf"\b({'|'.join(unused)})\b")
        self.handling, self.idioms = rng.sample(HANDLING, 3), rng.sample(IDIOMS, 2)

    def pick(self, forms):
        return self.rng.choice([form for form in forms if not self.unused.search(form)] or forms)

    def fill(self, form, names, depth=2):
        self.count += 1
        form = form.replace("#", str(self.count))
        return re.sub(r"<([A-Z]\w+)>", lambda blank: self.formula(blank[1], names, depth), form)

    def formula(self, kind, names, depth):
        rng, own = self.rng, [name for name, each in names.items() if each == kind]
        if own and rng.random() < 0.6:
            return rng.choice(own)
        if self.may_use_chance and kind in CHANCE and rng.random() < 0.12:
            return CHANCE[kind]
        return self.fill(self.pick([form for form in FORMULAS[kind] if depth > 0 or "<" not in form]), names, depth - 1)

    def condition(self, names):
        self.may_use_chance = False
        condition, self.may_use_chance = self.formula("YesNo", names, 1), True
        return condition

    def simple(self, names):
        forms = self.rng.choice([KEEPING, KEEPING, KEEPING, self.handling, TELLING])
        barred = {"note": "(note|hold)\\(", "hold": "hold\\(|end note"}.get(self.within, "end note")
        return self.fill(self.pick([form for form in forms if not re.match(barred, form)]), names)

    def block(self, names, size, asks, depth=2):
        rng, lines = self.rng, []
        for _ in range(size if asks else sum(rng.random() < self.size for _ in range(size)) or min(size, 1)):
            name, shape = f"x{len(names)}", rng.random()
            if shape < asks:
                more, names = self.ask(names, name)
                lines += more
            elif shape < asks + 0.2:
                kind = rng.choice([*FORMULAS])
                lines.append(f"let {name} = {self.formula(kind, names, 2)}")
                names = {**names, name: kind}
            elif shape < asks + 0.35 and depth:
                for head in ["if <YesNo>:", "else:"][: rng.randint(1, 2)]:
                    lines += [self.fill(head, names), *self.indented(names, asks / 2, depth)]
            elif shape < asks + 0.42 and depth:
                kind, source = rng.choice([("Card", "<Cards>"), ("Player", "players"), ("Number", "1..2")])
                lines.append(self.fill(f"for {name} in {source}{rng.choice(['', ' if <YesNo>'])}:", {**names}))
                lines += self.indented({**names, name: kind}, asks / 2, depth)
            elif shape < asks + 0.5:
                lines += [self.fill(line, names) for line in rng.choice(self.idioms)]
            elif shape < asks + 0.55 and names:
                lines.append(self.fill(f'say("Line # says {{{rng.choice([*names])}}}.")', names))
            else:
                lines.append(self.simple(names))
        return lines

    def indented(self, names, asks, depth):
        return [f"  {line}" for line in self.block(names, self.rng.randint(1, 2), asks, depth - 1)]

    def ask(self, names, name):
        rng, who = self.rng, self.rng.choice(["dealer", "leader", "players[2]"])
        action, kind = rng.choice([("name", "Number"), ("point", "Player"), ("lay", "Card")])
        if rng.random() < 0.4:
            return [f"ask {who} to {action}({name})"], {**names, name: kind}
        others = [f"{who} to {rng.choice([*ACTIONS])}", f"{who} to bluff or truth", f"players to {action}, together"]
        return [f"ask {rng.choice(others)}"], names

    def action(self, name):
        rng, (arguments, names) = self.rng, ACTIONS[name]
        blanks = " ".join(f"{{{each}}}" for each in names)
        told = rng.choice([None, f"{{me}} does {name} {blanks}.", f"{{me}} does {name}.", "{me} speaks.", ""])
        told = rng.choice(["{me} speaks.", "{me} speaks.", told]) if name in ("bluff", "truth") else told
        head = f"action {name}{arguments}" + ("" if told is None else f', told "{told}"')
        head += ", anytime" * (rng.random() < 0.12)
        lines = self.block(names, rng.choice([0, 0, 1, 2]) * (rng.random() < self.size), 0)
        lines += ["flag = not flag"] * (name == "bluff" and rng.random() < 0.5)
        if name in ("lay", "heap") and rng.random() < 0.7:
            lines.insert(rng.randint(0, 1) and len(lines), f"move({[*names][-1]}, {rng.choice(['pile', 'table'])})")
        if name == "name" and rng.random() < 0.3:
            lines.append(rng.choice(["ask me to bluff or truth", "ask dealer to point next"]))
        return [head + ":" * bool(lines), *(f"  {line}" for line in lines)]

    def rule(self, number):
        rng, name = self.rng, self.rng.choice([*ACTIONS])
        names, verb = ACTIONS[name][1], rng.choice(["before", "after", "after", "instead of", "zone", "refuse"])
        when = f" if {self.condition(names)}" * (verb == "instead of" or rng.random() < 0.5)
        heads = {"zone": f"after pile {rng.choice(['grows', 'shrinks'])}", "refuse": "instead of refusing name"}
        if verb in heads:
            names, when = ({"cards": "Cards"}, "") if verb == "zone" else (ACTIONS["name"][1], " if n > 0")
        body = [self.fill(self.pick(KEEPING[:-3]), names)] if verb == "zone" else self.block(names, 1, 0)
        ban = ["  forbid name if n == 3"] * (verb == "refuse")
        head = f"  {heads.get(verb, f'{verb} {name}')}{when}:"
        return [f'rule r{number} "Rule {number}.":', *ban, head, *(f"    {line}" for line in body)]

    def game(self):
        rng = self.rng
        start = rng.choice(["0", "0", "0", "top(stock).rank"])
        lines = HEAD.format(players=rng.choice([2, 3, 4]), rounds=rng.randint(1, 2), start=start).splitlines()
        for self.within, head, names in (
            ("note", "to note(number):", {"number": "Number"}),
            ("hold", "to hold(card):", {"card": "Card"}),
        ):
            lines += [head, *(f"  {line}" for line in self.block(names, rng.randint(1, 3), 0))]
        self.within = None
        lines += ["to wait(number):", "  ask leader to pass", f"  {self.simple({'number': 'Number'})}", "action pass"]
        lines += [line for name in ACTIONS for line in self.action(name)]
        lines += [line for number in range(round(rng.randint(0, 2) * self.size)) for line in self.rule(number)]
        play = self.block({}, round(rng.randint(5, 9) * self.size) + 1, 0.3)
        lines += [
            "to round:",
            "  deal()",
            *(f"  {line}" for line in play),
            f"  wait({rng.choice(['1', self.formula('Number', {}, 1)])})",
        ]
        lines += [
            "rule counting: after round: for p in players: p.score += mod(plain + p.each + lasting + sum(tally), 3)"
        ]
        lines += [f'rule keen "Keen.": prefer {rng.choice(["bluff", "truth"])} if {self.condition({})}']
        self.may_use_chance = False
        lines += ["advice hunches:", self.fill("  prefer name by 10 * <Number> * n if <YesNo>", {})]
        words = re.findall(r"\w+", "\n".join(lines))
        is_unused = [line.startswith("var offered") and words.count("offered") == 1 for line in lines]
        return "".join(f"{line}\n" for line, unused in zip(lines, is_unused, strict=True) if not unused)
