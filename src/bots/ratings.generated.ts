// Written by `npm run bench:ladder`.
export const MEASURED_RATINGS = {
  beginner: 785,
  learner: 843,
  improver: 929,
  casual: 1000,
  steady: 1093,
  clever: 1154,
  strong: 1257,
  veteran: 1349,
  expert: 1450,
};
