"""From an image to vessel probabilities: model folders, preprocessing, tiles and the back ends."""
