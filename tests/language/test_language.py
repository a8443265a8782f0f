import ast
import re
from fractions import Fraction
from threading import Thread

import pytest
from babel import Locale

from game.cli.output import remark
from game.engine.hands import Category, evaluate
from game.engine.parse import InputError, parse_amount, parse_cards, parse_fee, parse_pays, parse_percent
from game.engine.parse_visit import parse_hours, parse_money, spell_hours, symbol_in
from game.engine.rules import STANDARD_PAYS
from game.engine.words import hand_name, money, percent, signed
from game.language import (
    _,
    all_of,
    best,
    cache_per_language,
    codes,
    current,
    later,
    ngettext,
    number,
    own_name,
    speaking,
    stated,
    tag,
)
from game.language.catalogues import FOLDER
from game.profile.history import History, HistoryError
from game.scenes.language_list import Id as ListId
from game.scenes.settings import Id
from game.views import keys
from game.views.pronounce import pronounce
from game.voyage.effects import Effect, More
from game.voyage.ships import Ship
from tools import translations
from tools.pseudo import PSEUDO, findings, is_missed


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["1,234.5", "12.50%", "<0.01%", "−1,250", "7.50", "A, B and C"]),
        ("pt", ["1.234,5", "12,50%", "<0,01%", "−1.250", "7,50", "A, B e C"]),
        ("fr", ["1\xa0234,5", "12,50\xa0%", "<0,01\xa0%", "−1\xa0250", "7,50", "A, B et C"]),
    ],
)
def test_numbers_and_lists_are_written_as_the_language_writes_them(code, written):
    with speaking(code):
        in_gap = _("{amount:,}", amount=Fraction(2469, 2))
        assert [in_gap, percent(0.125), percent(1e-9), signed(-1250), money(7.5), all_of("ABC")] == written


def test_french_has_its_own_colon_quotation_marks_and_full_house():
    with speaking("fr"):
        assert stated("Solde", 5) == "Solde\xa0: 5."
        assert hand_name(evaluate(parse_cards("Ks Kh Kd Js Jh"))) == "Full aux Rois par les Valets"
        with pytest.raises(InputError, match="«\xa0dix\xa0»"):
            parse_pays("dix")


@pytest.mark.parametrize(
    ("code", "hold", "hands", "words"),
    [
        ("en", 1, -2, "Room for 1 more charm. Each port has 2 hands fewer."),
        ("en", 2, -1, "Room for 2 more charms. Each port has 1 hand fewer."),
        ("es", 2, -1, "Caben 2 amuletos más. Cada puerto tiene 1 mano menos."),
    ],
)
def test_an_effects_words_agree_with_its_numbers(code, hold, hands, words):
    retuned = Effect(later("Galleon"), Ship.GALLEON.effect._sentence, More("hold", hold), More("hands", hands))
    with speaking(code):
        assert retuned.words == words


def test_no_screen_joins_a_label_to_its_value_by_hand():
    for package in ("scenes", "views", "ui", "learn"):
        for path in (translations.GAME / package).rglob("*.py"):
            assert not re.search(r'\bf"[^"]*\}: ', path.read_text(encoding="utf-8")), path


def test_a_kept_message_and_a_cache_follow_the_language():
    kept, cached = later("{count:,} to go", count=2000), cache_per_language(lambda: Category.FLUSH.label)
    assert (str(kept), cached()) == ("2,000 to go", "Flush")
    with speaking(PSEUDO):
        assert (f"{kept}", cached()) == ("2,000 tó gó", "Flúsh")
        assert [ngettext("{count} hand", "{count} hands", n) for n in (1, 2)] == ["1 hánd", "2 hánds"]
        assert pronounce("K♠ +5") == "Kíng óf spádés plús 5"


def test_another_thread_keeps_its_own_language():
    seen = []
    with speaking("fr"):
        (thread := Thread(target=lambda: seen.append(current()))).start()
        thread.join()
        assert (seen, current()) == (["en"], "fr")


def test_the_first_known_language_is_chosen():
    assert [best(tags) for tags in (["de", "pt-PT", "fr"], ["", "FR_ca"], ["../x"], [])] == ["pt", "fr", "en", "en"]
    assert [own_name(code) for code in ("en", "fr")] == ["English", "Français"]
    with speaking("pt"):
        assert tag() == "pt-BR"


@pytest.mark.parametrize("code", ["pt", "fr"])
def test_fields_read_a_decimal_comma(code):
    with speaking(code):
        assert [parse_amount(typed) for typed in ("1.000", "1 000", "2,5k", "1.000.000")] == [1000, 1000, 2500, 10**6]
        assert parse_money("1.234,50", 0, 9999) == Fraction(2469, 2)
        assert parse_percent("2,5") * 100 == parse_hours("2,5") == parse_money("2,5", 0, 9) == Fraction(5, 2)
        assert parse_pays("1.000 50 20 7 5 4 3 2 1")[0] == 1000
        for parse, typed in [
            (parse_amount, "1,000"),
            (parse_amount, "2.5"),
            (parse_fee, "1.000"),
            (parse_hours, "1.000"),
        ]:
            with pytest.raises(InputError):
                parse(typed)


@pytest.mark.parametrize("code", ["es", "fr", "pt"])
def test_a_decimal_comma_in_a_pay_table_is_not_two_pays(code):
    with speaking(code):
        assert parse_pays("100,50,20,7,5,4,3,2,1") == parse_pays("100, 50, 20, 7,5,4,3,2,1") == STANDARD_PAYS
        with pytest.raises(InputError, match="7,5"):
            parse_pays("100-50-20-7,5-4-3-2-1")


@pytest.mark.parametrize(("code", "typed"), [("en", "0,500"), ("es", "0,125"), ("fr", "0.125"), ("pt", "0.500")])
def test_thousands_never_start_with_a_zero(code, typed):
    with speaking(code), pytest.raises(InputError):
        parse_money(typed, 0, 9999)


def test_fields_take_each_languages_words_for_money_and_time():
    with speaking("pt"):
        for typed in ("R$ 1.000", "r$1.000,00", "1.000 reais"):
            assert (parse_money(typed, 0, 9999), symbol_in(typed)) == (1000, "R$")
        assert pronounce(money(600, "R$")) == "600 reais"
        assert parse_hours("2 horas e 30 minutos") == parse_hours("2,5 heures") == Fraction(5, 2)
    with speaking("es"):
        assert (parse_money("600 dólares", 0, 999), symbol_in("600 pesos"), parse_amount("25 fichas")) == (600, "$", 25)


def test_the_dealers_line_and_a_notice_follow_a_change_of_language(start, tmp_path):
    (profile := tmp_path / "me.json").write_text('{"version": 99}')
    game = start("table", "--profile", str(profile))
    game.press("space", "f")
    game.settle()
    english = game.controller.dealer.line
    assert english and "newer version" in game.text
    game.context.preferences.language = "fr"
    game.settle()
    assert game.controller.dealer.line == _(english) != english and "Votre profil" in game.text


def test_the_dock_follows_a_change_of_language(start):
    game = start("voyage")
    game.context.preferences.language = "fr"
    game.settle()
    assert "Le quai" in game.text


def test_french_takes_a_decimal_point_and_portuguese_asks():
    with speaking("fr"):
        assert parse_money("7.50", 0, 99) == Fraction(15, 2) and parse_amount("2.5k") == 2500
    with speaking("pt"), pytest.raises(InputError, match=r"7\.50"):
        parse_money("7.50", 0, 99)


@pytest.mark.parametrize(("code", "typed", "offered"), [("en", "2.501k", "2.5010k"), ("pt", "2,501k", "2,5010k")])
def test_a_reading_that_a_refusal_offers_is_accepted(code, typed, offered):
    with speaking(code):
        with pytest.raises(InputError, match=offered):
            parse_amount(typed)
        assert parse_amount(offered) == 2501


@pytest.mark.parametrize("code", codes())
def test_a_field_reads_back_what_the_game_wrote(code):
    with speaking(code):
        assert parse_amount(number(1_234_567)) == 1_234_567
        assert parse_money(money(Fraction(2469, 2), "$"), 0, 9999) == Fraction(2469, 2)
        assert parse_hours(spell_hours(Fraction(5, 2))) == Fraction(5, 2)


def test_settings_changes_the_language_at_once_and_the_flag_chooses_it(start):
    game = start(None, "--language", "pt")
    game.mean(keys.SETTINGS)
    game.settle()
    assert "10.000" in game.text
    game.click(Id.LANGUAGE)
    game.settle()
    game.click((ListId.LANGUAGE, "fr"))
    game.press("escape")
    game.settle()
    assert "10\xa0000" in game.text and "Français" in game.text


def test_the_pseudo_language_finds_nothing_missed_in_the_language_list(start):
    game = start(None)
    game.mean(keys.SETTINGS)
    game.settle()
    game.click("Language: English")
    game.context.preferences.language = PSEUDO
    game.settle()
    assert is_missed("Déál again") and "Lángúágé" in game.text
    assert not [found for found in findings(game) if "Same" in found or "correction" in found]


def test_the_check_finds_each_kind_of_fault(tmp_path):
    source = tmp_path / "code.py"
    source.write_text('_("Old"); _("Win {amount:,}"); _("Deal"); _("Fold")')
    file = translations.add(Locale("it"), translations.extract(tmp_path), tmp_path)
    catalogue = translations.read(file)
    for text, translation in {
        "Old": "Vecchio",
        "Win {amount:,}": "Vinci {somma}",
        "Deal": "Dai",
        "Fold": "Passa",
    }.items():
        catalogue[text].string = translation
    catalogue["Deal"].flags.add("fuzzy")
    translations.save(catalogue, file)
    file.write_bytes(file.read_bytes().replace(b"Passa", b"Lascia"))
    source.write_text('_("New"); _("Win {amount:,}"); _("Deal"); _("Fold")')
    found = [fault.partition(":")[0] for fault in translations.faults(file, translations.extract(tmp_path))]
    assert sorted(found) == ["fuzzy", "gaps do not match", "missing", "not compiled since it changed", "stale"]


def test_every_catalogue_is_compiled():
    assert {file.stem for file in FOLDER.glob("*.po")} == set(codes()[1:])


def test_every_message_is_a_literal_with_its_gaps_given_and_nothing_hides_the_underscore():
    literals = {"_": 1, "later": 1, "pgettext": 2, "plater": 2, "ngettext": 2, "nlater": 2, "npgettext": 3}
    for path in set(translations.GAME.rglob("*.py")) - {translations.GAME / "language/messages.py"}:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in literals]
        for call in calls:
            texts, given = call.args[: literals[call.func.id]], {keyword.arg for keyword in call.keywords}
            assert all(isinstance(text, ast.Constant) for text in texts), (path, call.lineno)
            wanted = {name for name, spec in translations.gaps(texts[-1].value)}
            assert None in given or wanted <= given | ({"count"} if call.func.id[0] == "n" else set()), (
                path,
                call.lineno,
            )
        if any(call.func.id == "_" for call in calls):
            bound = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
            assert "_" not in [node.id for node in bound] + [node.arg for node in nodes if isinstance(node, ast.arg)], (
                path
            )


# How the phrases start that only the terminal, JSON or a programmer ever gets.
ENGLISH_ONLY = (
    *(
        "A deal needs",
        "A table has at most",
        "seats, and this deal",
        "The home game has",
        "choice of Raise",
        ": that bel",
    ),
    *("is not an address", "The port in", "is not a number from", "Run the game on", "There is no display"),
    *("Cannot open a window", "is missing or damaged", "Dealer doesn't qualify", "One Pair or less", "A hand is five"),
    *("speech-dispatcher", "every cell has", "perfect play depends", "needs an id"),
)


def test_no_phrase_of_three_words_misses_gettext():
    """This reads the code, so it also finds messages that no tour reaches."""

    def untranslated(node):
        is_message = isinstance(node, ast.Call) and any(
            getattr(node.func, part, "") in translations.KEYWORDS for part in ("id", "attr")
        )
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.Constant):
                yield from untranslated(child)
            elif not is_message and not isinstance(node, ast.Expr):
                yield str(child.value).strip()

    paths = [path for path in translations.GAME.rglob("*.py") if path.parent.name != "cli"]
    texts = [text for path in paths for text in untranslated(ast.parse(path.read_bytes()))]
    phrases = [text for text in texts if re.search(r"[A-Za-z]{2} [a-z']{2,} [A-Za-z]{2}", text)]
    assert [text for text in phrases if not text.startswith(ENGLISH_ONLY)] == []


def test_a_files_trouble_is_translated_on_screen_but_not_in_the_terminal(tmp_path, capsys):
    with speaking("es"), pytest.raises(HistoryError) as raised:
        History(tmp_path / "absent" / "hands.jsonl")
    with speaking("es"):
        assert str(raised.value).endswith("hands.jsonl': No existe el archivo o la carpeta.")
        remark(raised.value)
    assert capsys.readouterr().err.endswith("hands.jsonl': No such file or directory.\n")


def test_nothing_is_translated_on_import():
    def outside_functions(node):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
                yield child
                yield from outside_functions(child)

    for path in translations.GAME.rglob("*.py"):
        calls = [node for node in outside_functions(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        assert not {getattr(call.func, "id", "") for call in calls} & {"_", "ngettext", "pgettext", "npgettext"}, path
