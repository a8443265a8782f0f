"""Names that the game gave are shown in the player's language, and kept in English."""

from gettext import NullTranslations

from game.language import speaking
from game.language.catalogues import LOADED
from game.profile.party import Amount, Party
from game.profile.tables import FROM_FLAGS, table_key, table_label
from game.scenes.home.form import Form
from tools.pseudo import PSEUDO, accented


def test_a_tables_usual_name_is_translated_and_a_typed_one_is_not():
    with speaking(PSEUDO):
        for name in ("My casino", "My casino 2", FROM_FLAGS):
            assert table_label(name) == accented(name) and table_key(accented(name), []) == name
        assert table_label("Aruba") == table_key("Aruba", []) == "Aruba"


def test_a_party_is_kept_the_same_in_any_language():
    kept = Form(Party(), 2).to_keep()
    with speaking(PSEUDO):
        form = Form(kept, 2)
        assert form.guests[0].name == accented("Player 1")
        assert form.to_keep() == Form(Party(), 2).to_keep() == kept


class _DecimalComma(NullTranslations):
    def pgettext(self, context, message):
        return {"decimal mark": ",", "thousands mark": "."}.get(context, message)


def test_a_partys_amounts_are_rewritten_for_a_language_and_kept_in_english(monkeypatch):
    monkeypatch.setitem(LOADED, "comma", _DecimalComma())
    form = Form(Party(), 2)
    with speaking("comma"):
        form.follow_language()
        assert form.amounts[Amount.CHIPS].value == "1.000" and form.chips() == 1000
        form.amounts[Amount.CHIPS].set("2.500")
        assert form.to_keep().typed[Amount.CHIPS] == "2,500"
