"""What the page's own scripts do, in Chromium: dragging, moments, lessons, searching and keeping the log whole."""

from hosting import HIJOPUTA, wait_until

RANKS = 1, 2, 3, 4, 5, 6, 7, 10
BIG_HAND = ", ".join([*(f"{rank}-{suit}" for rank in RANKS for suit in ("oros", "copas", "espadas")), "joker"])
SIGNALS = """
  window.signals = [];
  navigator.vibrate = (pulses) => signals.push("vibration");
  OscillatorNode.prototype.start = () => signals.push("sound");
  OscillatorNode.prototype.stop = () => {};
"""


def test_a_card_is_dragged_along_the_hand_and_then_to_the_table(night):
    table = night(HIJOPUTA)
    ana = table.catch_up(0)
    ana.drag("pick Card 3-oros", "pick Card 4-copas")
    assert ana.hand == ["4 copas", "3 oros"] and table.hosted.moves == []
    ana.page.reload()
    ana.tap("open log")
    ana.tap("close")
    assert ana.hand == ["4 copas", "3 oros"]
    ana.drag("pick Card 3-oros", None)
    assert table.hosted.moves == ["Ana: play 3-oros"]
    ana.tap("call ultima")  # The tap that follows a drag counts.
    assert table.hosted.moves[-1] == "Ana: ultima"


def test_every_card_of_a_hand_of_25_can_be_read_and_hit(night):
    table = night(f"game: mentiroso\nplayers: [Ana, Luis]\nstart: {{Ana.hand: [{BIG_HAND}], Luis.hand: rest}}\n")
    ana = table.catch_up(0)
    strips = ana.page.evaluate(
        """() => [...document.querySelectorAll(".own .card")].map((card) => {
          const box = card.getBoundingClientRect();
          const corners = [[3, 3], [box.width - 3, 3], [3, box.height - 3], [box.width - 3, box.height - 3]];
          const hit = corners.map(([x, y]) => document.elementFromPoint(box.x + x, box.y + y)?.closest(".card"));
          const isClear = hit.every((each) => each === card);
          return [box.width, box.height, isClear];
        })"""
    )
    assert len(strips) == 25 and all(width >= 32 and height >= 36 and is_clear for width, height, is_clear in strips)
    assert ana.faults() == []


def test_a_moment_is_shown_heard_and_felt_once_unless_that_is_turned_off(night):
    table = night(HIJOPUTA)
    eva = table.catch_up(2)
    eva.page.evaluate(f"() => {{ {SIGNALS} }}")
    table.hosted.make("Ana: play 3-oros", "Luis: catch Ana")
    wait_until(lambda: eva.page.inner_text("#moment") == "Luis catches Ana!")
    assert set(eva.page.evaluate("signals")) == {"sound", "vibration"}
    assert eva.page.evaluate("getComputedStyle(document.querySelector('#moment div')).animationName") == "none"
    eva.tap("open more")
    for name in ("sound", "vibration"):
        eva.page.tap(f"[data-preference={name}]")
    eva.page.reload()
    eva.tap("close")
    assert eva.page.inner_text("#moment") == ""
    eva.page.evaluate(f"() => {{ {SIGNALS} }}")
    table.hosted.make("Luis: play 5-oros", "Luis: ultima")
    wait_until(lambda: eva.page.inner_text("#moment") == "Luis calls última!")
    assert eva.page.evaluate("signals") == []


def test_a_lesson_is_given_the_first_time_only(night):
    table = night(HIJOPUTA)
    ana = table.catch_up(0)
    assert "Match the last card" in ana.page.inner_text("#lessons")
    table.hosted.make("Ana: play 3-oros")
    table.catch_up(0)
    table.hosted.make("Luis: play 5-oros", "Eva: play 4-oros")
    table.catch_up(0)
    assert "Match the last card" not in ana.page.inner_text("#lessons") and "última" in ana.page.inner_text("#lessons")
    ana.page.tap("[data-learnt]")
    ana.page.reload()
    ana.sees("Play: choose")
    assert ana.page.is_hidden("#lessons")


def test_no_line_of_the_log_loses_its_start_and_a_note_covers_nothing(night):
    table = night(HIJOPUTA.replace("[5-oros, 6-bastos]", "[2-oros, 6-bastos]"))
    table.hosted.make("Ana: play 3-oros", "Eva: catch Ana")
    luis = table.catch_up(1)
    luis.tap("pick Card 2-oros")
    luis.sees("After a dos")
    felt, ticker, note = (luis.page.locator(each).bounding_box() for each in ("#felt", ".ticker", "#dock .notices"))
    assert felt["y"] + felt["height"] <= ticker["y"] and ticker["y"] + ticker["height"] <= note["y"]
    lines = [each.bounding_box() for each in luis.page.locator(".ticker li").all()]
    assert min(line["y"] for line in lines if line["x"] == ticker["x"]) >= ticker["y"] - 1


def test_house_rules_are_searched_whatever_the_case_and_accents(night):
    table = night("hijoputa")
    ana = table.phone(hosts=True, lang="es")
    ana.sees("Lo que hacen las cartas")

    def found():
        return ana.page.eval_on_selector_all("[data-item]:visible", "(all) => all.map((each) => each.dataset.item)")

    ana.page.fill("input[type=search]", "LIMITE robar")
    assert found() == ["draw-until-playable"]
    ana.tap("with draw-until-playable")
    assert found() == ["draw-until-playable"] and ana.faults() == []
    ana.page.fill("input[type=search]", "zzz")
    assert found() == [] and ana.page.is_visible("[data-nothing]")
