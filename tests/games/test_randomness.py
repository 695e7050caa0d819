from random import SystemRandom

from games import randomness
from games.randomness import source as unseeded
from tests.seeded import seeded_source


def test_the_product_rolls_real_dice_and_only_the_tests_seed_them():
    assert type(unseeded(1, 0)) is SystemRandom
    assert randomness.source(7, 3).random() == seeded_source()(900, 3).random()
    assert randomness.source(7, 3).random() != randomness.source(8, 3).random()
