"""Each step of the solver against an oracle that shares no code with it."""

from itertools import combinations, islice

import numpy as np
import pytest
from scipy.optimize import LinearConstraint, minimize
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from dgen_mmpose.multiview.alternation import Penalties, Solution, alternate, converge
from dgen_mmpose.multiview.exemplars import ExemplarSolver
from dgen_mmpose.multiview.graph import diagonalise, neighbour_laplacian
from dgen_mmpose.multiview.low_rank import solve_g, solve_z


def with_constant(rows):
    return np.column_stack([rows, np.ones(len(rows))])


def primal_oracle(signed, hessian, pull, C):
    """Minimises ½wᵀHw - pullᵀw + C·Σξ with signed·w + ξ ≥ 1 and ξ ≥ 0."""
    count, d = signed.shape
    return minimize(
        lambda x: x[:d] @ hessian @ x[:d] / 2 - pull @ x[:d] + C * x[d:].sum(),
        np.r_[np.zeros(d), np.ones(count)],
        jac=lambda x: np.r_[hessian @ x[:d] - pull, np.full(count, C)],
        bounds=[(None, None)] * d + [(0, None)] * count,
        constraints=LinearConstraint(np.hstack([signed, np.eye(count)]), lb=1),
        method="SLSQP",
        options=dict(ftol=1e-14, maxiter=500),
    ).x[:d]


@pytest.mark.parametrize(("d", "m"), [(3, 25), (12, 8)])  # more negatives than features, and fewer
@pytest.mark.parametrize(("C", "lambda1", "theta"), [(0.1, 0, 0), (10, 2, 0), (1, 0.5, 3)])
def test_the_w_step_solves_the_primal(d, m, C, lambda1, theta):
    rng = np.random.default_rng(d)
    positives, negatives, target = (with_constant(rng.normal(at, 1, (n, d))) for at, n in ((1, 3), (0, m), (0, 9)))
    laplacian = neighbour_laplacian(target[:, :-1], 2)
    hessian = (1 + 2 * lambda1) * np.eye(d + 1) + 2 * theta * target.T @ laplacian.toarray() @ target
    ridge, rotation = diagonalise(target, laplacian, theta)
    solver = ExemplarSolver(positives @ rotation, negatives @ rotation, C, tol=1e-9)
    for _ in range(2):  # the second starts from the first's answer to another problem
        pull = 2 * lambda1 * rng.normal(size=(d + 1, 3))
        rotated, hinge = solver.solve(ridge + 2 * lambda1, rotation.T @ pull)
        signed = [np.vstack([positive, -negatives]) for positive in positives]
        expected = [primal_oracle(rows, hessian, column, C) for rows, column in zip(signed, pull.T, strict=True)]
        np.testing.assert_allclose((rotation @ rotated).T, expected, atol=1e-6)
        losses = [np.maximum(1 - rows @ w, 0).sum() for rows, w in zip(signed, expected, strict=True)]
        assert hinge == pytest.approx(sum(losses), abs=1e-5)


def test_single_precision_stays_near_liblinear():
    rng = np.random.default_rng(0)
    positives, negatives = rng.normal(0.1, 0.15, (4, 40)), rng.normal(0, 0.15, (300, 40))
    solver = ExemplarSolver(with_constant(positives), with_constant(negatives), 100, tol=1e-2)
    W, _ = solver.solve(np.ones(41), np.zeros((41, 4)))
    for positive, w in zip(positives, W.T, strict=True):
        svm = LinearSVC(C=100, loss="hinge", tol=1e-6, max_iter=10**5, random_state=0)
        svm.fit(np.vstack([positive, negatives]), [1] + [0] * 300)
        expected = np.r_[svm.coef_[0], svm.intercept_]
        assert np.linalg.norm(w - expected) < 0.02 * np.linalg.norm(expected)


def test_the_g_step_is_a_least_squares_fit():
    rng = np.random.default_rng(0)
    W, Z = rng.normal(size=(7, 5)), rng.normal(size=(5, 5))
    design = np.vstack([2 * np.eye(5), 3 * (np.eye(5) - Z).T])
    expected = np.linalg.lstsq(design, np.vstack([2 * W.T, np.zeros((5, 7))]), rcond=None)[0].T
    np.testing.assert_allclose(solve_g(W, Z, 4, 9), expected, atol=1e-12)


def test_uncoupled_z_has_its_closed_form():
    rng = np.random.default_rng(0)
    G = rng.normal(size=(2, 30, 20)) * 0.8 ** np.arange(30)[:, None]
    Z, nuclear = solve_z(G.swapaxes(1, 2) @ G, 2, 3, 0, tol=1e-9, start=np.zeros((2, 20, 20)))
    _, s, Qt = np.linalg.svd(G, full_matrices=False)
    kept = np.maximum(0, 1 - 3 / (2 * 2 * s**2))
    assert 0 < np.count_nonzero(kept) < kept.size
    np.testing.assert_allclose(Z, Qt.swapaxes(1, 2) * kept[:, None] @ Qt, atol=1e-7)
    assert nuclear == pytest.approx(kept.sum())


@pytest.mark.parametrize("seed", range(4))
def test_coupled_z_meets_the_optimality_conditions(seed):
    """Minus the gradient is λ3 times a subgradient S of the nuclear norm: ‖S‖₂ ≤ 1 and ⟨S, Z⟩ = ‖Z‖_*."""
    rng = np.random.default_rng(seed)
    G = [rng.normal(size=(d, 16)) for d in (3, 5, 20)]
    lambda2, lambda3, gamma = rng.uniform((0.5, 5, 1), (2, 40, 50))
    Z, _ = solve_z(np.stack([g.T @ g for g in G]), lambda2, lambda3, gamma, tol=1e-8)
    for g, z in zip(G, Z, strict=True):
        S = (2 * lambda2 * g.T @ (g - g @ z) - 2 * gamma * sum(z - other for other in Z)) / lambda3
        assert np.linalg.norm(S, 2) <= 1 + 1e-6
        assert np.vdot(S, z) == pytest.approx(np.linalg.norm(z, "nuc"), abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_the_objective_is_the_papers_and_never_rises(seed):
    rng = np.random.default_rng(seed)
    positive = np.arange(24) < 8
    views = [with_constant(rng.normal(size=(24, d)) + positive[:, None]) for d in (4, 6, 9)]
    ridges = [rng.uniform(1, 3, view.shape[1]) for view in views]
    p = Penalties(*rng.uniform(0.5, 3, 5))
    solutions = list(islice(alternate(views, positive, ridges, p, tol=1e-5), 6))
    for s in solutions:
        expected = p.gamma * sum(np.sum((a - b) ** 2) for a, b in combinations(s.Z, 2))
        for X, ridge, W, G, Z in zip(views, ridges, s.W, s.G, s.Z, strict=True):
            hinge = np.maximum(1 - np.diag(X[positive] @ W), 0).sum() + np.maximum(1 + X[~positive] @ W, 0).sum()
            expected += np.trace(W.T @ np.diag(ridge) @ W) / 2 + p.C * hinge + p.lambda1 * np.sum((W - G) ** 2)
            expected += p.lambda2 * np.sum((G - G @ Z) ** 2) + p.lambda3 * np.linalg.norm(Z, "nuc")
        assert s.objective == pytest.approx(expected)
    assert (np.diff([s.objective for s in solutions]) < 0).all()


def rounds(*objectives):
    return (Solution([], [], np.zeros(0), objective) for objective in objectives)


@pytest.mark.parametrize(
    ("objectives", "best", "count"), [((9, 5, 4.99, 1), 4.99, 3), ((9, 5, 6, 1), 5, 3), ((9,), 9, 1)]
)
def test_the_stopping_rule(objectives, best, count):
    solution, taken = converge(rounds(*objectives), tol=0.01, max_iter=30)
    assert (solution.objective, taken) == (best, count)


def test_running_out_of_rounds_is_said():
    with pytest.warns(ConvergenceWarning, match="max_iter"):
        assert converge(rounds(9, 5, 1), tol=0.01, max_iter=2)[0].objective == 5


def test_the_graph_by_hand():
    angles = np.radians([0, 60, 150])
    points = np.column_stack([np.cos(angles), np.sin(angles)]) * [[1], [5], [0.1]]
    # The first two choose each other at cosine distance 1/2. The third chooses the second, at 1. The mean is 2/3.
    a, b = np.exp(-(0.75**2) / 2), np.exp(-(1.5**2) / 2)
    expected = np.array([[a, -a, 0], [-a, a + b, -b], [0, -b, b]]) / (a + b)
    np.testing.assert_allclose(neighbour_laplacian(points, 1).toarray(), expected)


def test_a_graph_of_equal_points_has_equal_edges():
    np.testing.assert_allclose(neighbour_laplacian(np.ones((3, 2)), 9).toarray(), np.eye(3) - 1 / 3, atol=1e-6)
