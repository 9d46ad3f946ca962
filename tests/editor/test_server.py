"""The language server, over standard input and output, with a real client."""

import asyncio
import json
import sys
from itertools import count

import pytest
import pytest_asyncio
from command_line import run
from lsprotocol import types as lsp
from odd_games import MARKET
from pytest_lsp import ClientServerConfig, client_capabilities
from small_game import SMALL_GAME

from houserules.files.bundled import bundled

pytestmark = pytest.mark.asyncio(loop_scope="module")

HEAD = "house mine for hijoputa\n"
RULE = HEAD + '  rule mine "Mine.":\n    '
MORE = MARKET + 'rule mine "Mine.":\n  '


async def connect(encoding, locale=None):
    client = await ClientServerConfig([sys.executable, "-m", "houserules", "lsp"]).start()
    capabilities = client_capabilities("neovim")
    capabilities.general = lsp.GeneralClientCapabilities(position_encodings=[encoding])
    client.offered = (await client.initialize_session(lsp.InitializeParams(capabilities, locale=locale))).capabilities
    return client


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def client():
    client = await connect("utf-16")
    yield client
    await client.shutdown_session()
    await client.stop()


class Editor:
    """Buffers that are never saved. A `|` in a text is the cursor."""

    def __init__(self, client, folder):
        self.client, self.folder = client, folder
        self.open, self.versions = set(), count(1)

    def type(self, text, name="mine.rules"):
        uri = name if ":" in name else (self.folder / name).as_uri()
        before = text.partition("|")[0].split("\n")
        self.file, self.cursor = lsp.TextDocumentIdentifier(uri), lsp.Position(len(before) - 1, units(before[-1]))
        self.text = text = text.replace("|", "")
        if uri in self.open:
            edition = lsp.VersionedTextDocumentIdentifier(next(self.versions), uri)
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(edition, [change]))
        else:
            item = lsp.TextDocumentItem(uri, "houserules", next(self.versions), text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        self.open.add(uri)
        return self

    def close(self, uri):
        self.open.remove(uri)
        self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri)))

    async def problems(self, uri=None):
        """Those published next, once the server has taken in all that was sent."""
        await self.outline()
        self.client.text_document_did_save(lsp.DidSaveTextDocumentParams(self.file))
        self.client.diagnostics.clear()
        async with asyncio.timeout(60):
            while (uri or self.file.uri) not in self.client.diagnostics:
                await asyncio.sleep(0.01)
        return list(self.client.diagnostics[uri or self.file.uri])

    async def completions(self):
        items = await self.client.text_document_completion_async(lsp.CompletionParams(self.file, self.cursor))
        return {item.label: item for item in items}

    async def hover(self):
        found = await self.client.text_document_hover_async(lsp.HoverParams(self.file, self.cursor))
        return found and found.contents.value

    async def definition(self):
        return await self.client.text_document_definition_async(lsp.DefinitionParams(self.file, self.cursor))

    async def outline(self):
        return await self.client.text_document_document_symbol_async(lsp.DocumentSymbolParams(self.file))

    async def fixes(self):
        params = lsp.CodeActionParams(self.file, lsp.Range(self.cursor, self.cursor), lsp.CodeActionContext([]))
        return await self.client.text_document_code_action_async(params)

    async def colours(self):
        data = (await self.client.text_document_semantic_tokens_full_async(lsp.SemanticTokensParams(self.file))).data
        legend, found, line, column = self.client.offered.semantic_tokens_provider.legend.token_types, [], 0, 0
        for down, right, length, kind, _ in zip(*[iter(data)] * 5, strict=True):
            line, column = line + down, right + (0 if down else column)
            place = lsp.Range(lsp.Position(line, column), lsp.Position(line, column + length))
            found.append((at(self.text, place), legend[kind]))
        return found


def units(text):
    return len(text.encode("utf-16-le")) // 2


def at(text, place):
    line = text.split("\n")[place.start.line].encode("utf-16-le")
    return line[2 * place.start.character : 2 * place.end.character].decode("utf-16-le")


@pytest_asyncio.fixture(loop_scope="module")
async def editor(client, tmp_path):
    yield (editor := Editor(client, tmp_path))
    for uri in list(editor.open):
        editor.close(uri)


async def test_diagnostics_are_those_of_check_and_go_when_mended(editor, tmp_path):
    for text in (
        RULE + "after play of cabalo: skip()\n  set decks = \n",
        RULE + "after play of 8: skip()\n  var x = 0",
    ):
        (tmp_path / "saved.rules").write_text(text)
        checked = json.loads(run("check", "--no-playtest", "--json", tmp_path / "saved.rules").out)["diagnostics"]
        shown = await editor.type(text).problems()
        assert len(shown) == 2
        assert [(p.range.start.line + 1, p.range.start.character + 1, p.code, p.message) for p in shown] == [
            (d["line"], d["column"], d["code"], f"{d['message']}\n{d['hint']}".strip()) for d in checked
        ]
    assert await editor.type(RULE + "after play of caballo: skip()").problems() == []


@pytest.mark.parametrize(
    "text",
    [
        HEAD + 'rule a "¡Ñandú 🃏👨‍👩‍👧!": after play of cabalo: skip()',
        HEAD + 'rule a "N\u0303andu\u0301 \u1112\u1161\u11ab": after play of cabalo: skip()',
        HEAD + "# \u2028\x0c\x85\nrule\ta\u00a0“A.”: after play of cabalo: skip()",
        HEAD.replace("\n", "\r\n") + 'rule a "A.":\r\n  after play of cabalo: skip()\r\n',
    ],
)
async def test_columns_after_accents_emoji_and_odd_spaces(editor, text):
    [problem] = await editor.type(text.replace("cabalo", "cab|alo")).problems()
    assert at(text, problem.range) == "cabalo"
    [fix] = await editor.fixes()
    assert [(edit.range, edit.new_text) for edit in fix.edit.changes[editor.file.uri]] == [(problem.range, "caballo")]
    assert ("skip", "function") in await editor.colours()
    assert "to skip" in await editor.type(text.replace("skip", "|skip")).hover()


async def test_columns_after_a_byte_order_mark_and_in_utf_8(editor, tmp_path):
    text = "\ufeffhouse año for hijopta"
    [problem] = await editor.type(text).problems()
    assert at(text, problem.range) == "hijopta"
    client = await connect("utf-8")
    [problem] = await Editor(client, tmp_path).type(text).problems()
    assert text.encode()[problem.range.start.character : problem.range.end.character] == b"hijopta"
    await client.shutdown_session()
    await client.stop()


async def test_a_house_rule_follows_unsaved_edits_to_its_game(editor, tmp_path):
    (tmp_path / "small.rules").write_text(SMALL_GAME)
    house = editor.type('house mine for small\nrule mine "Mine.": after turn: celebrate()').file.uri
    assert [problem.code for problem in await editor.problems()] == ["unknown-name"]
    game = editor.type(SMALL_GAME + "to celebrate: skip()\n", "small.rules").file.uri
    assert await editor.problems(house) == []
    [problem] = await editor.type(SMALL_GAME + "to celebrate: skp()\n", "small.rules").problems(house)
    assert problem.range.start.line == 0 and problem.related_information[0].location.uri == game
    editor.close(game)
    assert [problem.range.start.line for problem in await editor.problems(house)] == [1]


@pytest.mark.parametrize(
    ("text", "offered", "left_out"),
    [
        ("|", "house game library", ""),
        ("house mine for |", "hijoputa siete-y-media turns", "core"),
        ("game mine\n  use spanish, |", "turns draw_pile", "hijoputa"),
        (HEAD + "  |", "rule replace set var", "play forbid"),
        (HEAD + "  conflicts with jump-|", "jump-in", "play"),
        (HEAD + "  replace |", "rule action option", "siete"),
        (HEAD + "  replace rule |", "siete matching", "play"),
        (HEAD + "  remove rule siete, |", "matching", "play"),
        (HEAD + "  set |", "hand_size rounds", "owed"),
        (HEAD + "  var x: |", "Suit Player", "hand"),
        (HEAD + "  rule |", "", "siete play hand"),
        (RULE + "|", "after before forbid instead", "play rule"),
        (RULE + "after |", "play power take turn hand", "siete owed"),
        (RULE + "after po|", "power", "siete"),
        (RULE + "instead of |", "draw take", "hand oros"),
        (RULE + "forbid play, |", "draw catch", "turn power"),
        (RULE + "forbid play |", "if unless of", "hand despite"),
        (RULE + "allow play despite |", "matching must_play", "play"),
        (RULE + "after play of |", "caballo oros joker", "skip"),
        (RULE + "forbid play if |", "cards me hand count hand_size", "card skip move _idle"),
        (RULE + "forbid play if count(|", "cards hand", "card"),
        (RULE + "forbid play if me can |", "draw", "hand"),
        (RULE + "after power if card.|", "rank suit", "hand seat"),
        (RULE + "after power if next_player.|", "hand score called seat", "rank owed"),
        (RULE + "after power if top(discard).|", "rank suit", "owed"),
        (RULE + "after power: |", "take skip move say ask owed card", "forbid"),
        (RULE + "after power:\n      for p in rivals:\n        take(|\n  var x = 0", "p card", "cards"),
        (RULE + "after power:\n      ask me to name(victim)\n      if |", "victim card", "cards"),
        (RULE + "after power: ask me to draw or |", "play name", "hand"),
        (RULE + 'after power: say("Now {|', "card owed", "count"),
        (RULE + 'after power: say("Now |', "", "card owed"),
        (RULE + "after power: skip() # |", "", "card after"),
        (HEAD + '  var = = \n  rule a "A.":\n    after take if |', "who number", "card"),
        ("game mine\n  |", "teams cards", "play"),
        (MARKET.replace("if count(players) == 4", "if |"), "players count", "together"),
        (MARKET + "zone heap: open, |", "per sorted", "hand"),
        (MARKET + "zone heap: open, per |", "player suit side", "hand count"),
        (MARKET + "zone heap: open, sorted by |", "card worth", "together"),
        (MARKET + "var x = 0, |", "per private shown", "hand"),
        (MARKET + "var x = 0, per |", "player team", "suit"),
        (MARKET + 'let x = count(hand), shown "X" if |', "me owner partner", "card"),
        (MARKET + "let x = [1 for p in rivals for c in p.hand if |", "p c", "card"),
        (MARKET + "action pick(place: |", "some suits", "together"),
        (MORE + "after lay: ask players to |", "plan trade", "hand"),
        (MORE + "after lay: ask players to plan, |", "together first", "trade hand"),
        (MORE + "after lay: |", "win_match turn_face_up in_match teams team opponents", "together"),
        (MORE + "after lay of |", "wild red", "skip"),
        (MORE + "after lay if red.|", "row", "pile bank hand rank"),
        (MORE + "after lay if 2.|", "pile", "row hand"),
        (MORE + "after lay if far.|", "bank", "row pile"),
        (MORE + "after lay if card.suit.|", "row", "stall"),
        (MORE + "after lay if card.|", "face_up", "row"),
        (MORE + "after lay if partner.|", "plan wealth in_match team opponents", "row rank"),
        (MORE + "forbid lay if me can stack(|", "card", "together"),
    ],
    ids=lambda text: text[-40:],
)
async def test_completion(editor, text, offered, left_out):
    found = await editor.type(text).completions()
    assert set(offered.split()) <= set(found)
    assert not set(left_out.split()) & set(found)


async def test_one_of_is_completed_as_one_keyword(editor):
    assert "one of" in await editor.type(MARKET + "action pick(place: |").completions()


async def test_a_completion_describes_itself_and_replaces_the_word_under_way(editor):
    item = (await editor.type(RULE + "after pl|").completions())["play"]
    assert item.detail == "action play(cards: list of Card)" and item.documentation
    assert at(editor.text, item.text_edit.range) == "pl"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (RULE + "allow play despite match|ing", "Match the last card in number or suit."),
        (RULE + "after ta|ke: skip()", "to take(who: Player, number: Number)"),
        (RULE + "forbid play if co|unt(hand) == 1", "How many items or cards there are."),
        (RULE + "forbid play if count(ca|rds) == 1", "cards: list of Card"),
        (RULE + "forbid play if hand_s|ize == 1", "option hand_size = 5 in 1..12"),
        (RULE + "forbid play if = co|unt(", "How many items or cards there are."),
        (RULE + "after po|wer of", "to power(card: Card)"),
        (HEAD + "remove rule must_|play", "Draw only when you cannot play."),
        ("house mine for hijo|puta", "Be first to get rid of your cards."),
        (HEAD + 'rule |a "<b>![x](y)</b>"', r"\<b\>!\[x\](y)\</b\>"),
        (MORE + "after lay if partner.pl|an == red: skip()", "var plan: Suit, per team, private"),
        (MORE + "after lay if wea|lth > 1: skip()", 'let wealth: Number, per player, shown "Wealth"'),
        (MORE + "after lay if count(red.r|ow) > 1: skip()", "zone row: open, per suit, sorted by card.rank"),
        (MORE + "after lay if me.part|ner == none: skip()", "The next player of the player's side"),
        (MORE + "after lay of wi|ld: skip()", "wild: Card"),
        (MORE + "after lay: win_ma|tch(team)", "to win_match(who: list of Player)"),
        (MARKET + "var bid: Number, per player, private in 0..9\nlet x = b|id", "per player, private in 0..9"),
        (MARKET + 'let x = count(hand), shown "X" if me == ow|ner', "The player whose zone or value it is."),
    ],
    ids=lambda text: text[-40:],
)
async def test_hover(editor, text, shown):
    assert shown in await editor.type(text).hover()


async def test_no_hover_on_a_keyword_a_sentence_or_a_comment(editor):
    for text in (RULE + "af|ter play: skip()", HEAD + 'rule a "To pl|ay."', HEAD + "# pl|ay"):
        assert await editor.type(text).hover() is None


@pytest.mark.parametrize(
    ("text", "file", "line"),
    [
        (RULE + "after po|wer: skip()", "hijoputa/game.rules", "replace to power("),
        (RULE + "after power: sk|ip()", "lib/turns.rules", "to skip"),
        (HEAD + 'replace rule sie|te "S."', "hijoputa/game.rules", "rule siete"),
        (RULE + "after power if ow|ed >", "hijoputa/game.rules", "var owed"),
        ("house mine for hijo|puta", "hijoputa/game.rules", "game hijoputa"),
    ],
)
async def test_definition_in_the_bundled_game(editor, text, file, line):
    found, path = await editor.type(text).definition(), bundled("variants") / file
    assert found.uri == path.as_uri()
    assert path.read_text(encoding="utf-8").split("\n")[found.range.start.line].startswith(line)


async def test_definition_in_a_buffer_that_has_no_file(editor):
    found = await editor.type(RULE + "after play:\n      for p in rivals: take(|p, 1)", "untitled:1").definition()
    assert (found.uri, found.range.start) == ("untitled:1", lsp.Position(3, 10))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (MORE + "after lay of wi|ld: skip()", "  cards wild"),
        (MORE + "after lay if count(2.pi|le) > 1: skip()", "zone pile"),
        (MORE + "after lay if partner.wor|th(hand) > 1: skip()", "let worth"),
        (MORE + "after lay: ask players to pl|an, together", "action plan"),
        (MORE + "forbid lay if me can sta|ck(card)", "action stack"),
        (MARKET + "zone heap: open, per Si|de", "enum Side"),
    ],
    ids=lambda text: text[-40:],
)
async def test_definition_of_cards_keyed_zones_and_their_keys(editor, text, line):
    found = await editor.type(text).definition()
    assert editor.text.split("\n")[found.range.start.line].startswith(line)


async def test_colours_and_outline_of_sides_secrets_and_asks_of_several(editor):
    editor.type(MORE + "after lay: ask players to plan, together\n  after stack: ask rivals to plan, first")
    colours = {}
    for word, colour in await editor.colours():
        colours.setdefault(word, set()).add(colour)
    for word in ("teams", "team", "private", "shown", "sorted", "one of", "together", "first"):
        assert colours[word] == {"keyword"}, word
    assert (colours["wild"], colours["Side"], "keyword" in colours["suit"]) == ({"enumMember"}, {"enum"}, True)
    details = {symbol.name: symbol.detail for symbol in await editor.outline()}
    assert "teams 2 if count(players) == 4" in details and details["wealth"] == "Wealth"


async def test_outline_and_colours_outlast_a_syntax_error(editor):
    editor.type(RULE + 'after play of 7-oros if count(cards) > 1: skip() # why\n  var = "x" 3\n  set decks = 2')
    header, rule, setting = await editor.outline()
    assert (header.name, rule.name, rule.detail, setting.name) == ("mine", "mine", "Mine.", "decks")
    assert [clause.name for clause in rule.children] == ["after play of 7-oros"]
    expected = (
        'house:keyword mine:namespace for:keyword hijoputa:namespace rule:keyword mine:class "Mine.":string '
        "after:keyword play:function of:keyword 7-oros:enumMember if:keyword count:function cards:parameter "
        '>:operator 1:number skip:function # why:comment var:keyword "x":string 3:number '
        "set:keyword decks:variable =:operator 2:number"
    )
    assert " ".join(map(":".join, await editor.colours())) == expected


async def test_every_request_is_answered_at_every_stage_of_typing(editor):
    text = RULE + 'after play of [7] if all(c.rank > 1 for c in cards):\n\t\tsay("{me} \\" 🃏")'
    for end in range(0, len(text), 5):
        editor.type(text[:end] + "|")
        await editor.completions(), await editor.hover(), await editor.definition(), await editor.fixes()
        assert all(word for word, _ in await editor.colours())


async def test_a_file_past_the_limit_says_so(editor):
    [problem] = await editor.type(HEAD + "#" * 300_000).problems()
    assert problem.code == "limit"
    assert await editor.colours() == []


async def test_without_pygls_the_command_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pygls", None)
    ran = run("lsp")
    assert ran.status == 1 and "lsp extra" in ran.err


@pytest.mark.parametrize(
    ("locale", "message"), [("es-MX", "aquí no existe «rivalz»"), ("de", 'there is no "rivalz" here')]
)
async def test_diagnostics_are_in_the_language_of_the_editor(locale, message, tmp_path):
    client = await connect("utf-16", locale)
    try:
        [problem] = await Editor(client, tmp_path).type(RULE + "after play: for p in rivalz: take(p, 1)\n").problems()
    finally:
        await client.shutdown_session()
        await client.stop()
    assert problem.message.splitlines()[0] == message
