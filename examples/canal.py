"""Canal View, which the manual's "Adding a genre" builds."""

from cluegrid.rules import (
    DIRECTIONS,
    CellClues,
    Genre,
    Numbers,
    Shading,
    all_of,
    clues_lack,
    connected,
    count,
    no_square,
    typed,
)

number = CellClues(Numbers(0, 99))
water = Shading()
canal = Genre(
    "canal",
    "Canal View",
    aliases=["canal-view"],
    clues=[number],
    answer=water,
    example={"clues": typed(". . . . / . . . 4 / . . . . / 5 . . 2")},
)


@canal.rule("Shade some cells to make a canal. Numbers stay unshaded.")
def dry_numbers():
    return clues_lack(water)


@canal.rule("The shaded cells are all connected.")
def one_canal():
    return connected(water)


@canal.rule("No 2x2 square is all shaded.")
def no_pool():
    return no_square(water)


@canal.rule("A number counts the shaded cells in the unbroken lines that start beside it.", each=number)
def view(cell, amount):
    rays = [cell.ray(direction) for direction in DIRECTIONS]
    seen = [all_of(water[ray[: steps + 1]]) for ray in rays for steps in range(len(ray))]
    return count(seen, amount)
