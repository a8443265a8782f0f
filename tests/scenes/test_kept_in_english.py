"""Names that the game gave are shown in the player's language, and kept in English."""

from game.language import speaking
from game.profile.party import Party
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
