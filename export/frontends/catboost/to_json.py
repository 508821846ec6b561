"""A script: a binary model on standard input becomes the JSON file that its argument names."""

import json
import sys
from pathlib import Path
from typing import Any

import catboost


def other_features(model: Any) -> dict[str, list[dict[str, Any]]]:
    """Those that are not numeric, as the JSON lists them. CatBoost cannot write some of them."""
    columns = {
        "categorical_features": model.get_cat_feature_indices(),
        "text_features": model.get_text_feature_indices(),
        "embedding_features": model.get_embedding_feature_indices(),
    }
    names = model.feature_names_
    return {kind: [{"feature_id": names[i]} for i in found] for kind, found in columns.items()}


def main(output: Path) -> None:
    model = catboost.CatBoost().load_model(blob=sys.stdin.buffer.read())
    if any((others := other_features(model)).values()):
        output.write_text(json.dumps({"features_info": others}))
    else:
        model.save_model(output, format="json")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
