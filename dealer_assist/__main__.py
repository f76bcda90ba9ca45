"""`python -m dealer_assist`."""

from dealer_assist.cli.main import main

if __name__ == "__main__":
    main()
