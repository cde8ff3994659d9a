"""Master at Hearts: a policy learned by self-play, and a search over deals that fit the view."""
