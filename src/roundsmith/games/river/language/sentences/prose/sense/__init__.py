"""What the frames of a rule mean, as claims. Each feature is spent, or else there is no reading."""
