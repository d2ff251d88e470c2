"""Clues between cells, in genres that the server is given with --rules."""

import edge_genres
from serving import served


def test_dots_are_clicked_in_turn_and_numbers_are_typed(visit, server):
    with served(0, "--rules", edge_genres.__file__) as url:
        player = visit(url)
        player.set_new("Kropki", 4)
        player.press("Between cells")
        player.keys("b")
        assert player.draft["between"] == edge_genres.between("0001=black")
        player.drawn("black", "clues").click(force=True)
        assert player.draft["between"] == []
        player.keys("w")
        player.page.locator("#card button", has_text="Repair it").click()
        player.sees("Unique")
        player.set_new("Pair-Sums", 6)
        player.press("Between cells")
        player.keys("1", "1")
        assert player.draft["between"] == [{"cells": [[0, 0], [0, 1]], "value": 11}]
        player.page.locator("#card button", has_text="Repair it").click()
        player.sees("Unique")
