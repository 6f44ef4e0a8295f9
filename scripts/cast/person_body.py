"""A person's skeleton and shape, in metres."""

from .mesh import Mesh, ball, paired, spot, stained, tube
from .rig import skeleton
from .space import AHEAD, UP, Vec, ease

JOINTS = skeleton(
    [
        ("hips", "", 0, 0.92, 0),
        ("spine", "hips", 0, 1.05, -0.01),
        ("chest", "spine", 0, 1.22, -0.01),
        ("head", "chest", 0, 1.51, -0.005),
        ("arm.L", "chest", 0.19, 1.40, -0.01),
        ("forearm.L", "arm.L", 0.225, 1.12, -0.025),
        ("hand.L", "forearm.L", 0.24, 0.865, 0),
        ("fingers.L", "hand.L", 0.243, 0.775, 0.004),
        ("thigh.L", "hips", 0.088, 0.92, 0),
        ("shin.L", "thigh.L", 0.092, 0.50, 0.015),
        ("foot.L", "shin.L", 0.095, 0.08, -0.01),
        ("toes.L", "foot.L", 0.095, 0, 0.11),
    ]
)
HEIGHT = 1.744
# On the left side, at rest.
ANKLE, BALL = JOINTS["foot.L"].place, JOINTS["toes.L"].place
HEEL, PALM = Vec(0.095, 0, -0.07), Vec(0.226, 0.805, 0.002)

COLORS = {
    "back": 0x2E72C0,
    "belly": 0x38404E,
    "skin": 0xDCA880,
    "hair": 0x4A3020,
    "shoes": 0x2C2826,
    "eyes": 0x1C1614,
}


def _trunk() -> Mesh:
    rings = [
        (0, 0.80, 0, 0, 0, "hips", "belly"),
        (0, 0.850, -0.008, 0.110, 0.082, "hips", "belly"),
        (0, 0.935, -0.008, 0.150, 0.100, "hips", "back"),
        (0, 0.925, -0.005, 0.182, 0.118, "hips", "back"),
        (0, 1.09, 0, 0.150, 0.102, "spine", "back"),
        (0, 1.28, 0.008, 0.172, 0.118, "chest chest spine", "back"),
        (0, 1.41, -0.008, 0.188, 0.090, "chest", "back"),
        (0, 1.478, -0.008, 0.042, 0.044, "chest", "back"),
    ]
    neck = [(0, 1.45, -0.01, 0.054, 0.054, "chest", "skin"), (0, 1.56, 0, 0.048, 0.05, "head", "")]
    return tube(10, rings, axis=UP, boxy=0.06) + tube(6, neck, axis=UP)


def _hair_depth(point: Vec) -> float:
    """The hairline runs from a fringe that is swept to one side, over the ears, to the nape."""
    fringe = (0.125 + 0.2 * point.x) * ease(-0.035, 0.085, point.z)
    return point.y - 1.555 - fringe


def _head() -> Mesh:
    head = tube(
        12,
        [
            (0, 1.505, 0.045, 0, 0, "head", "skin"),
            (0, 1.525, 0.028, 0.054, 0.064, "head", "skin"),
            (0, 1.580, 0.010, 0.078, 0.094, "head", "skin"),
            (0, 1.645, 0.002, 0.089, 0.104, "head", "skin"),
            (0, 1.695, 0.004, 0.090, 0.110, "head", "skin"),
            (0, 1.735, 0.006, 0.060, 0.080, "head", "skin"),
            (0, 1.749, 0, 0, 0, "head", "skin"),
        ],
        axis=UP,
    )
    nose = [
        (0, 1.582, 0.098, 0, 0, "head", "skin"),
        (0, 1.592, 0.100, 0.017, 0.024, "head", "skin"),
        (0, 1.640, 0.100, 0, 0, "head", "skin"),
    ]
    eye = spot(head, "eyes", Vec(0.035, 1.634, 0), AHEAD, (0.011, 0.011), 0.002)
    ear = ball("skin", "head", Vec(0.085, 1.606, 0.022), Vec(0.011, 0.026, 0.018), 4, 2)
    mouth = spot(head, "eyes", Vec(0, 1.558, 0), AHEAD, (0.022, 0.003), 0.002, 4)
    head = stained(head, "skin", "hair", _hair_depth)
    return head + tube(4, nose, axis=UP) + paired(eye + ear) + mouth


def _arm() -> Mesh:
    arm = [
        (0.120, 1.440, -0.01, 0, 0, "chest", "back"),
        (0.165, 1.424, -0.01, 0.052, 0.05, "chest chest arm.L", "back"),
        (0.192, 1.365, -0.01, 0.058, 0.062, "arm.L", "back"),
        (0.213, 1.215, -0.02, 0.051, 0.055, "arm.L", "back"),
        (0.213, 1.225, -0.02, 0.041, 0.044, "arm.L", "skin"),
        (0.225, 1.120, -0.025, 0.038, 0.041, "arm.L forearm.L", "skin"),
        (0.230, 1.040, -0.018, 0.040, 0.042, "forearm.L", "skin"),
        (0.240, 0.870, 0, 0.023, 0.028, "forearm.L hand.L", "skin"),
        (0.243, 0.785, 0.004, 0.019, 0.046, "hand.L hand.L fingers.L", "skin"),
        (0.238, 0.715, 0.004, 0.012, 0.036, "fingers.L", "skin"),
        (0.235, 0.700, 0.004, 0, 0, "fingers.L", "skin"),
    ]
    thumb = [
        (0.236, 0.845, 0.018, 0.016, 0.018, "hand.L", "skin"),
        (0.226, 0.775, 0.068, 0, 0, "hand.L", "skin"),
    ]
    return tube(6, arm, axis=-UP) + tube(3, thumb)


def _leg() -> Mesh:
    leg = [
        (0.074, 0.960, -0.005, 0.072, 0.078, "hips hips thigh.L", "belly"),
        (0.090, 0.800, 0, 0.086, 0.094, "thigh.L", "belly"),
        (0.092, 0.570, 0.012, 0.065, 0.070, "thigh.L", "belly"),
        (0.092, 0.500, 0.015, 0.061, 0.068, "thigh.L shin.L", "belly"),
        (0.093, 0.400, 0, 0.060, 0.067, "shin.L", "belly"),
        (0.095, 0.085, -0.008, 0.045, 0.050, "shin.L shin.L foot.L", "belly"),
    ]
    shoe = [
        (0.095, 0.045, -0.078, 0, 0, "foot.L", "shoes"),
        (0.095, 0.048, HEEL.z, 0.040, 0.048, "foot.L", "shoes"),
        (0.095, 0.055, 0.020, 0.049, 0.055, "foot.L", "shoes"),
        (0.095, 0.031, 0.110, 0.054, 0.031, "foot.L toes.L", "shoes"),
        (0.095, 0.021, 0.175, 0.040, 0.021, "toes.L", "shoes"),
        (0.095, 0.018, 0.195, 0, 0, "toes.L", "shoes"),
    ]
    return tube(8, leg, axis=-UP) + tube(6, shoe, axis=AHEAD, boxy=0.3)


def mesh() -> Mesh:
    return _trunk() + _head() + paired(_arm() + _leg())
