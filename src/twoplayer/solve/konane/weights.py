"""The evaluation's weights, as `benchmarks/konane_tune.py` fits them: a row a feature."""

WEIGHTS = (
    (-209, 318, 147, -56),  # own movers
    (195, -394, -196, 21),  # enemy movers
    (561, -129, -54, 51),  # own victims
    (-792, 214, 30, 110),  # enemy victims
    (1539, 720, 483, 177),  # own landings
    (-1190, -684, -417, -162),  # enemy landings
    (48, 69, -27, 104),  # own safe movers
    (-333, 145, -2, -29),  # enemy safe movers
    (422, -376, -239, 106),  # own reserve movers
    (-510, 210, 251, -95),  # enemy reserve movers
    (1, 41, -95, 64),  # own reserve victims
    (-439, -132, 57, -183),  # enemy reserve victims
    (966, 496, 255, -37),  # own edge movers
    (-954, -529, -230, -42),  # enemy edge movers
    (432, 298, 107, 28),  # own double jumps
    (-432, -273, -127, -66),  # enemy double jumps
    (99, -163, -63, 103),  # own quiet landings
    (122, 115, 22, -178),  # enemy quiet landings
    (262, 304, -3, -104),  # own stones
    (-241, -232, 211, 146),  # enemy stones
    (-1182, -945, -644, -39),  # own touching stones
    (1225, 802, 437, 28),  # enemy touching stones
    (75, 528, 375, -33),  # own touching edge stones
    (39, -419, -344, -109),  # enemy touching edge stones
    (734, 960, 835, 191),  # own touching corner stones
    (-1015, -1033, -873, -143),  # enemy touching corner stones
    (-143, -41, -142, -67),  # own scarcity
    (84, 19, 84, 109),  # enemy scarcity
    (442, -70, 32, -116),  # turn
)
