"""The slto benchmark."""
