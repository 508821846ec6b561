"""The units of a built-in job's columns, which a trained model's file carries to its export."""

from collections.abc import Mapping
from typing import Any

import msgspec

from stationkit.runtime.errors import StationkitError

ATTRIBUTE = "stationkit_units"  # of a Booster, or of an estimator


def record_units(estimator: Any, units: Mapping[str, str]) -> None:
    text = msgspec.json.encode(units).decode()
    if hasattr(estimator, "get_booster"):
        estimator.get_booster().set_attr(**{ATTRIBUTE: text})
    else:
        setattr(estimator, ATTRIBUTE, text)


def recorded_units(model: Any) -> dict[str, str]:
    if hasattr(model, "get_booster"):
        model = model.get_booster()
    text = model.attr(ATTRIBUTE) if hasattr(model, "attr") else getattr(model, ATTRIBUTE, None)
    try:
        return msgspec.json.decode(text or "{}", type=dict[str, str])
    except (TypeError, msgspec.DecodeError) as error:
        raise StationkitError(f"the model's {ATTRIBUTE} is damaged; train it again") from error
