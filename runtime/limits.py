"""The limits and the number formats of every program. The C gets each as SK_NAME."""

MAX_COLUMNS = 1 << 16
MAX_WIDTH = 1 << 21  # numbers in one value
MAX_ARENA = 1 << 28  # numbers in all the values that live together
MAX_LAYERS = 4095
MAX_TABLE = (1 << 27) - 1  # entries, so that a bit's address fits 32 bits
# A longer table takes at least a bit an entry, so a small file cannot ask for much memory or time.
LONGEST_CONSTANT = 4096
MAX_CLASSES = 500  # of a softmax, whose sum must fit 31 bits
DEEPEST_SYMMETRIC = 16  # levels of such a tree
MAX_TERMS = 1 << 26  # of a mix, or pixels under all the windows of a convolution

# Of a scaled value, whose integers share one exponent that is found as the program runs.
MAX_EXPONENT = (1 << 15) - 1
MOST_SCALED_BITS = 28
SHORT_BITS = 14  # up to here, its integers fit 16 bits even after rounding up
LEAST_RESCALE = 2  # bits that a short value's sums always lose: Arm's rounding needs that many
FIXED_LIMIT = 1 << 29  # where an integer stops when it leaves its exponent behind
HIGHEST_OUTPUT_EXPONENT = 98  # so that a scaled output stays a float

# Of a float conversion. They keep clear of subnormals and of infinity.
LOWEST_SHIFT = -90
HIGHEST_SHIFT = 120

EXP_BITS = 20  # fractional bits of an exponent of two
EXP_LIMIT = 31 << EXP_BITS  # from here on 2^-u is zero
LOG_BITS = 23  # fractional bits of a logarithm
SOFTMAX_ONE_BITS = 22
PROBABILITY_BITS = 24
MOST_EXTRA_BITS = 6  # of a probability, whose 1 must fit 31 bits
MOST_FINE_BITS = 6  # of an exponent of two, whose limit must fit 31 bits
VOTE_BITS = 22  # fractional bits of a count of votes, which must fit 31 bits
WEIGHT_BITS = 30  # fractional bits of the weights of an average

# Of an exponential output.
MANTISSA_BITS = 24
LOWEST_POWER = -100
HIGHEST_POWER = 126

MISSING = -1  # what trees see for a missing value
TINY_BITS = 0x0554AD2E  # the float 1e-35, up to which LightGBM takes a value for zero
OUTPUT_OVERFLOW = -1  # a status
