"""What slto tune gains, measured on the finished programs."""
