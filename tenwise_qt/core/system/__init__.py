"""What Tenwise needs from the computer: a folder, a lock and libraries."""
