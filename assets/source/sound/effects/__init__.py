"""One recipe for each sound effect. The catalogue sets how loud each is, so levels here are only relative."""
