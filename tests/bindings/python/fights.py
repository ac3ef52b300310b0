"""The fights that the tests share."""

# Asta's sword lands on DEX 2 + SIZ 2 + 3 = 7, and Broo's club on DEX 3 + SIZ 1 + 4 = 8.
ROSTER = """\
fighter Asta: DEX 13, SIZ 12, STR 12, CON 12, POW 12
  weapon sword: SR 3, skill 60, damage 1D8, HP 12
fighter Broo: DEX 10, SIZ 16, STR 12, CON 12, POW 12
  weapon club: SR 4, skill 40, damage 1D6, HP 12
"""
DUEL = ROSTER + "usually Asta: attack Broo\nusually Broo: attack Asta\n"
ROUND = ROSTER + "round\n"
BLOWS = ROUND + "Asta: attack Broo\nBroo: attack Asta\n"
SPELL = ROUND + "Asta: cast Coordination, attack Broo\n"


def round_of(length):
    return f"return {{ extends = 'rqg', options = {{ round_length = {length} }} }}"


def acts(events):
    return [(event.actor, event.sr) for event in events.of("act")]
