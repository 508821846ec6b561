"""A model as JSON. As a script: from a binary model on standard input, to the file named."""

import json
import math
import sys
from pathlib import Path
from typing import Any

import catboost


def obstacles(model: Any) -> dict[str, list[dict[str, Any]]]:
    """The features that are not supported, as the JSON lists them."""
    borders = model.get_borders().items()
    columns = {
        "categorical_features": model.get_cat_feature_indices(),
        "text_features": model.get_text_feature_indices(),
        "embedding_features": model.get_embedding_feature_indices(),
        "infinite_features": [i for i, cuts in borders if not all(map(math.isfinite, cuts))],
    }
    names = model.feature_names_
    return {kind: [{"feature_id": names[i]} for i in found] for kind, found in columns.items()}


def write(model: Any, output: Path) -> None:
    """Only its obstacles, if it has any: CatBoost cannot write some of them."""
    if any((found := obstacles(model)).values()):
        output.write_text(json.dumps({"features_info": found}))
    else:
        model.save_model(output, format="json")


if __name__ == "__main__":
    write(catboost.CatBoost().load_model(blob=sys.stdin.buffer.read()), Path(sys.argv[1]))
