"""Files in and out: images, masks, manifests and the output folder."""
