#include "scan/homography.h"

#define N_UNKNOWNS 8

/* How strongly a fit is pulled toward having no perspective: only enough to settle a tie. */
#define FLATNESS 1e-4

/* The normal equations of a least-squares problem, each with its right-hand side. */
typedef struct {
  double rows[N_UNKNOWNS][N_UNKNOWNS + 1];
} Equations;

static void
equations_add (Equations *self, const double row[N_UNKNOWNS + 1])
{
  for (guint i = 0; i < N_UNKNOWNS; i++)
    for (guint j = 0; j <= N_UNKNOWNS; j++)
      self->rows[i][j] += row[i] * row[j];
}

/* Normal equations are positive definite, so they need no pivoting. */
static gboolean
equations_solve (Equations *self, double solution[N_UNKNOWNS])
{
  for (guint pivot = 0; pivot < N_UNKNOWNS; pivot++) {
    if (!(self->rows[pivot][pivot] > 1e-9))
      return FALSE;
    for (guint i = 0; i < N_UNKNOWNS; i++) {
      const double factor = self->rows[i][pivot] / self->rows[pivot][pivot];

      for (guint j = pivot; i != pivot && j <= N_UNKNOWNS; j++)
        self->rows[i][j] -= factor * self->rows[pivot][j];
    }
  }
  for (guint i = 0; i < N_UNKNOWNS; i++)
    solution[i] = self->rows[i][N_UNKNOWNS] / self->rows[i][i];
  return TRUE;
}

/* Moves @points to around the origin, at about a distance of one, where a fit is most exact. */
static RubixHomography
normalize (const RubixNetPoint *points, guint n_points)
{
  RubixNetPoint mean = { 0, 0 };
  double variance = 1e-12;

  for (guint i = 0; i < n_points; i++)
    mean = (RubixNetPoint){ mean.x + points[i].x / n_points, mean.y + points[i].y / n_points };
  for (guint i = 0; i < n_points; i++)
    variance += (pow (points[i].x - mean.x, 2) + pow (points[i].y - mean.y, 2)) / n_points;
  return (RubixHomography){ { { 1, 0, -mean.x }, { 0, 1, -mean.y }, { 0, 0, sqrt (variance) } } };
}

static RubixHomography
compose (const RubixHomography *first, const RubixHomography *second)
{
  RubixHomography result = { { { 0 } } };

  for (guint i = 0; i < 3; i++)
    for (guint j = 0; j < 3; j++)
      for (guint k = 0; k < 3; k++)
        result.rows[i][j] += second->rows[i][k] * first->rows[k][j];
  return result;
}

gboolean
rubix_homography_fit (RubixHomography *self, const RubixNetPoint *from, const RubixNetPoint *to,
                      guint n_points)
{
  const RubixHomography before = normalize (from, n_points), after = normalize (to, n_points);
  const RubixHomography back = rubix_homography_invert (&after);
  Equations equations = { .rows[6][6] = FLATNESS, .rows[7][7] = FLATNESS };
  RubixHomography fit;
  double h[N_UNKNOWNS];

  for (guint i = 0; i < n_points; i++) {
    const RubixNetPoint p = rubix_homography_apply (&before, from[i]);
    const RubixNetPoint q = rubix_homography_apply (&after, to[i]);

    equations_add (&equations, (double[]){ p.x, p.y, 1, 0, 0, 0, -p.x * q.x, -p.y * q.x, q.x });
    equations_add (&equations, (double[]){ 0, 0, 0, p.x, p.y, 1, -p.x * q.y, -p.y * q.y, q.y });
  }
  if (!equations_solve (&equations, h))
    return FALSE;
  fit = (RubixHomography){ { { h[0], h[1], h[2] }, { h[3], h[4], h[5] }, { h[6], h[7], 1 } } };
  fit = compose (&before, &fit);
  *self = compose (&fit, &back);
  return TRUE;
}

/* Scaling the matrix changes nothing, so its adjugate will do. */
RubixHomography
rubix_homography_invert (const RubixHomography *self)
{
  const double (*m)[3] = self->rows;
  RubixHomography result;

  for (guint i = 0; i < 3; i++)
    for (guint j = 0; j < 3; j++)
      result.rows[j][i] = m[(i + 1) % 3][(j + 1) % 3] * m[(i + 2) % 3][(j + 2) % 3] -
                          m[(i + 1) % 3][(j + 2) % 3] * m[(i + 2) % 3][(j + 1) % 3];
  return result;
}
