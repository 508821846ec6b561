"""Your own scikit-learn model, from training to C that is measured on a Cortex-M4.

Run it as: python export.py FOLDER
"""

import sys

from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import train_test_split
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit

X, y = load_breast_cancer(return_X_y=True, as_frame=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
pipeline = make_pipeline(StandardScaler(), MLPClassifier((8,), solver="lbfgs", random_state=0))
pipeline.fit(X_train, y_train)

model = stationkit.compile(pipeline, X_train, name="tumour", target="cortex-m4")
model.save(sys.argv[1])

(cost,) = model.manifest.costs
print(
    f"accuracy: float {pipeline.score(X_test, y_test):.3f}, integer "
    f"{model.score(X_test, y_test):.3f}"
)
print(f"{cost.target}: {cost.flash_bytes} bytes of flash, {cost.instructions:.0f} instructions")
