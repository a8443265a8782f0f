"""Each phone follows its own browser, whatever the big screen and the other phones speak."""

import gzip

from game.phones.files import Files
from tools.phone import Phone
from tools.pseudo import PSEUDO, accented, is_missed


def test_two_phones_at_one_table_get_their_own_words(host, unhurried):
    game = host()
    plain, other = Phone(game, "Ann", languages="xx,en-GB"), Phone(game, "Bob", languages=f"xx,{PSEUDO}-BR,en")
    assert (plain.view["title"], other.view["title"]) == ("Welcome, Ann!", accented("Welcome, ") + "Bob!")
    game.click("Start")
    game.settle()
    assert (plain.view["title"], other.view["title"]) == ("Place your bet", accented("Place your bet"))
    assert not any(is_missed(button["label"]) for button in other.view["buttons"])
    assert "Round 1" in game.text


def test_a_refusal_is_in_the_phones_language(host):
    phone = Phone(host(), languages=PSEUDO)
    phone.send(do="join", name=" ")
    assert phone.refusal == accented("Type a name first.")


def test_the_page_is_served_in_a_language():
    assert accented("Hold or tap") in gzip.decompress(Files().page(PSEUDO).gzipped).decode()
