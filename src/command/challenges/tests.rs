//! Proves the challenges of the path.
