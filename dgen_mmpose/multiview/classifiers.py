"""MVDG and MVDA (Niu, Li and Xu, ICCV 2015) as scikit-learn classifiers."""

import warnings
from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_array, check_scalar, gen_batches
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from dgen_mmpose.core.errors import UserError
from dgen_mmpose.multiview.alternation import Penalties, alternate, converge
from dgen_mmpose.multiview.checks import MAX_SAMPLES, check_class_sizes, check_limit, view_slices
from dgen_mmpose.multiview.graph import diagonalise, neighbour_laplacian


class MVDGClassifier(ClassifierMixin, BaseEstimator):
    """Exemplar SVMs whose weights share a low-rank structure across views, for unseen domains.

    Args:
        view_sizes: The widths of the views, which stand side by side in X. None means one view.
        C: The hinge loss's weight.
        lambda1: Ties the weights W to their low-rank copy G. Zero gives plain exemplar SVMs.
        lambda2, lambda3: The weights of ‖G-GZ‖² and ‖Z‖_*. Z keeps the directions of G whose squared
            singular value is over λ3/2λ2.
        cutoff: With `lambda3="auto"`, each class's λ3/2λ2 is this share of the largest squared singular
            value of its plain exemplar SVMs. A lower one keeps more latent domains, and more noise.
        gamma: Ties the views' Z together.
        top_k: A class's score in a view is the mean of this many of its highest exemplar scores.
        normalize: Centre each view on the training mean, then scale each row to length 1. The other
            defaults suit that scale.
        calibrate: Score an exemplar along its unit weight vector, with no intercept. False: by its margin.
        denoise: With `calibrate`, take that vector from G, which has less of the exemplar's own noise. False: from W.
        tol: Stop when a round lowers the objective by less than this share. Margins are solved to ten times this.
        max_iter: The most rounds for one class.

    Attributes:
        exemplar_coef_: For each class, the (exemplars, features) weights on the normalised views.
        exemplar_intercept_: For each class, (exemplars, views).
        low_rank_coef_: For each class, G in the layout of `exemplar_coef_`.
        representations_: For each class, Z as (views, exemplars, exemplars), in the order of X.
        n_iter_: The rounds that each class took.
    """

    def __init__(
        self,
        view_sizes: Sequence[int] | None = None,
        *,
        C: float = 100.0,
        lambda1: float = 5.0,
        lambda2: float = 50.0,
        lambda3: float | Literal["auto"] = "auto",
        cutoff: float = 0.1,
        gamma: float = 1000.0,
        top_k: int = 5,
        normalize: bool = True,
        calibrate: bool = True,
        denoise: bool = True,
        tol: float = 1e-3,
        max_iter: int = 30,
    ) -> None:
        self.view_sizes = view_sizes
        self.C = C
        self.lambda1 = lambda1
        self.lambda2 = lambda2
        self.lambda3 = lambda3
        self.cutoff = cutoff
        self.gamma = gamma
        self.top_k = top_k
        self.normalize = normalize
        self.calibrate = calibrate
        self.denoise = denoise
        self.tol = tol
        self.max_iter = max_iter

    def fit(self, X: ArrayLike, y: ArrayLike) -> "MVDGClassifier":
        """X is (samples, features), with no missing value."""
        self._solve(*self._accept(X, y))
        return self

    def decision_function(self, X: ArrayLike) -> NDArray:
        """(samples, classes) scores. With two classes, (samples,): the second's lead over the first."""
        scores = self._scores(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def predict(self, X: ArrayLike) -> NDArray:
        best = self._scores(X).argmax(axis=1)
        return self.classes_[best]

    def _accept(self, X: ArrayLike, y: ArrayLike) -> tuple[list[NDArray], NDArray]:
        """Check the input and the parameters. Returns the normalised views, and each sample's class index."""
        self._check_numbers(Real, "neither", "C", "lambda2", "cutoff", "tol")
        if not isinstance(self.lambda3, str):
            self._check_numbers(Real, "neither", "lambda3")
        elif self.lambda3 != "auto":
            raise UserError(f'lambda3 must be a positive number or "auto", not {self.lambda3!r}.')
        self._check_numbers(Real, "left", "lambda1", "gamma")
        self._check_numbers(Integral, "neither", "top_k", "max_iter")
        features, labels = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(labels)
        classes, indices, sizes = np.unique(labels, return_inverse=True, return_counts=True)
        check_class_sizes(sizes)
        self._columns = view_slices(self.view_sizes, features.shape[1])
        self._mean = features.mean(axis=0) if self.normalize else None
        self.classes_ = classes
        return self._views(features), indices

    def _check_numbers(self, kind: Any, zero: str, *names: str) -> None:
        for name in names:
            value = check_scalar(getattr(self, name), name, kind, min_val=0, include_boundaries=zero)
            if not np.isfinite(value):
                raise UserError(f"{name} must be finite, not {value}.")

    def _views(self, X: NDArray) -> list[NDArray]:
        if self._mean is None:
            return [X[:, columns] for columns in self._columns]
        return [_unit_rows(X[:, columns] - self._mean[columns]) for columns in self._columns]

    def _solve(self, views: list[NDArray], y: NDArray, bases: list[tuple[NDArray, NDArray]] | None = None) -> None:
        """`bases` holds each view's ridges and the rotation in which they apply."""
        if bases is None:
            ridges = [np.ones(view.shape[1] + 1) for view in views]
        else:
            ridges = [np.append(ridge, 1) for ridge, _ in bases]
            views = [view @ rotation for view, (_, rotation) in zip(views, bases, strict=True)]
        views = [np.column_stack([view, np.ones(len(view))]) for view in views]
        lambda3 = None if self.lambda3 == "auto" else self.lambda3
        penalties = Penalties(self.C, self.lambda1, self.lambda2, lambda3, self.gamma, self.cutoff)

        def as_rows(matrices: list[NDArray]) -> NDArray:
            """(exemplars, features), with the rotation undone and no intercept."""
            return np.vstack([M[:-1] if bases is None else bases[v][1] @ M[:-1] for v, M in enumerate(matrices)]).T

        coef, low_rank, intercept, representations, counts = [], [], [], [], []
        for index in range(len(self.classes_)):
            rounds = alternate(views, y == index, ridges, penalties, 10 * self.tol)
            solution, count = converge(rounds, self.tol, self.max_iter)
            coef.append(as_rows(solution.W))
            low_rank.append(as_rows(solution.G))
            intercept.append(np.column_stack([W[-1] for W in solution.W]))
            representations.append(solution.Z)
            counts.append(count)
        self.exemplar_coef_, self.low_rank_coef_, self.exemplar_intercept_ = coef, low_rank, intercept
        self.representations_, self.n_iter_ = representations, np.array(counts)

    def _scores(self, X: ArrayLike) -> NDArray:
        check_is_fitted(self, "exemplar_coef_")
        views = self._views(validate_data(self, X, dtype=np.float64, reset=False))
        scores = np.zeros((len(views[0]), len(self.classes_)))
        # G is shorter than W by a factor that differs between classes, so it has no margins to compare.
        coefs = self.low_rank_coef_ if self.calibrate and self.denoise else self.exemplar_coef_
        for index, (coef, intercepts) in enumerate(zip(coefs, self.exemplar_intercept_, strict=True)):
            for view, columns, intercept in zip(views, self._columns, intercepts.T, strict=True):
                # An exemplar near the negatives has long weights, and its margins would drown the others'.
                weights, offset = (_unit_rows(coef[:, columns]), 0) if self.calibrate else (coef[:, columns], intercept)
                for rows in gen_batches(len(view), 4096):
                    ranked = np.sort(view[rows] @ weights.T + offset, axis=1)
                    scores[rows, index] += ranked[:, -self.top_k :].mean(axis=1)
        return scores / len(views)


class MVDAClassifier(MVDGClassifier):
    """MVDG whose scores are also smooth over the neighbours in an unlabelled target domain.

    Args:
        theta: The weight of the mean squared difference between neighbours' scores.
        n_neighbors: Of each target sample, by cosine.
        shared_graph: Find neighbours in all the views together. False: each view has its own graph.

    The other arguments and the attributes are `MVDGClassifier`'s.
    """

    def __init__(
        self,
        view_sizes: Sequence[int] | None = None,
        *,
        theta: float = 3000.0,
        n_neighbors: int = 3,
        shared_graph: bool = True,
        C: float = 100.0,
        lambda1: float = 5.0,
        lambda2: float = 50.0,
        lambda3: float | Literal["auto"] = "auto",
        cutoff: float = 0.1,
        gamma: float = 1000.0,
        top_k: int = 5,
        normalize: bool = True,
        calibrate: bool = True,
        denoise: bool = True,
        tol: float = 1e-3,
        max_iter: int = 30,
    ) -> None:
        super().__init__(
            view_sizes,
            C=C,
            lambda1=lambda1,
            lambda2=lambda2,
            lambda3=lambda3,
            cutoff=cutoff,
            gamma=gamma,
            top_k=top_k,
            normalize=normalize,
            calibrate=calibrate,
            denoise=denoise,
            tol=tol,
            max_iter=max_iter,
        )
        self.theta = theta
        self.n_neighbors = n_neighbors
        self.shared_graph = shared_graph

    def fit(self, X: ArrayLike, y: ArrayLike, X_target: ArrayLike | None = None) -> "MVDAClassifier":
        """`X_target` has the columns of X, and is used for the graph alone."""
        self._check_numbers(Real, "left", "theta")
        self._check_numbers(Integral, "neither", "n_neighbors")
        views, indices = self._accept(X, y)
        if X_target is None:
            # Not an error, because scikit-learn requires that fit(X, y) works.
            warnings.warn("With no X_target, MVDAClassifier is MVDGClassifier.", stacklevel=2)
            self._solve(views, indices)
        else:
            self._solve(views, indices, self._target_bases(X_target))
        return self

    def _target_bases(self, X_target: ArrayLike) -> list[tuple[NDArray, NDArray]]:
        target = check_array(X_target, dtype=np.float64, ensure_min_samples=0, input_name="X_target")
        if len(target) < 2 or target.shape[1] != self.n_features_in_:
            raise UserError(
                f"X_target needs at least 2 rows of {self.n_features_in_} features, as X has. "
                f"Its shape is {target.shape}."
            )
        check_limit(len(target), MAX_SAMPLES, "samples in X_target", "Give a sample of them.")
        views = self._views(target)
        if self.shared_graph:
            laplacians = [neighbour_laplacian(np.hstack(list(map(_unit_rows, views))), self.n_neighbors)] * len(views)
        else:
            laplacians = [neighbour_laplacian(view, self.n_neighbors) for view in views]
        return [diagonalise(view, laplacian, self.theta) for view, laplacian in zip(views, laplacians, strict=True)]


def _unit_rows(rows: NDArray) -> NDArray:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.where(lengths > 0, lengths, 1)
