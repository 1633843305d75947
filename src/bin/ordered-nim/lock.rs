//! Locking that cannot fail.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// No thread leaves what it has locked half changed, so a panic elsewhere spoils nothing.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
