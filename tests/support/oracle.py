"""A search's odds, worked out by icepool."""

import icepool


def search_by_icepool(seekers, hiders, difficulty, ones=False, tens=False, score=(0, 0)):
    """The chance that the seekers win a round, that the hiders do, and of Discovery."""

    def successes(dice, needed):
        die = icepool.d10.map(lambda face: (face >= needed) + (tens and face == 10) - (ones and face == 1))
        return (dice @ die).clip(0, None)

    best = icepool.highest([successes(each, difficulty) for each in seekers])
    lead = (best - icepool.lowest([successes(each, 6) for each in hiders])).sign()
    won = lead.reroll([0], depth="inf").map(lambda each: int(each > 0))
    discovery = ((9 - sum(score)) @ won).probability(">=", 5 - score[0])
    return lead.probability(1), lead.probability(-1), discovery
