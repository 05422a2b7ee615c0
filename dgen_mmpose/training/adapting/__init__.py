"""`dgen adapt`: a run, the teacher, labels frames of some footage, and a small one, the student, learns from them."""
