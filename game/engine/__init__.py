"""The rules of play, with no screen: cards, hands, bets and the round's state machine."""
