// Written by `npm run bench:ladder`.
export const MEASURED_RATINGS = {
  beginner: 774,
  learner: 843,
  improver: 926,
  casual: 1000,
  steady: 1094,
  clever: 1152,
  strong: 1284,
  veteran: 1369,
  expert: 1491,
};
